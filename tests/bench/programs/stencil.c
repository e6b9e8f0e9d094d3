/* Heat on a square plate, by a five-point stencil. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, steps, step, i, j;
    scanf("%d", &n);
    scanf("%d", &steps);
    double(*old)[n] = calloc(n, sizeof *old);
    double(*next)[n] = calloc(n, sizeof *next);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            old[i][j] = 1.0 + i * j;
        }
    }
    for (step = 0; step < steps; step++) {
        for (i = 1; i < n - 1; i++) {
            for (j = 1; j < n - 1; j++) {
                next[i][j] = 0.25 * (old[i - 1][j] + old[i + 1][j] + old[i][j - 1] + old[i][j + 1]);
            }
        }
        for (i = 1; i < n - 1; i++) {
            for (j = 1; j < n - 1; j++) {
                old[i][j] = next[i][j];
            }
        }
    }
    printf("%f\n", old[n / 2][n / 2]);
    free(old);
    free(next);
    return 0;
}
