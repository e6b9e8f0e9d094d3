/* Heat spreads along a bar, in global arrays of `flutuante`. */
#include <stdio.h>
#include <stdlib.h>

static double bar[4000], next[4000];
static int n, i, t;

int main(void) {
    int steps;
    scanf("%d", &n);
    scanf("%d", &steps);
    for (i = 0; i < n; i++) {
        bar[i] = 20.0;
    }
    bar[0] = 100.0;
    for (t = 0; t < steps; t++) {
        for (i = 1; i < n - 1; i++) {
            next[i] = bar[i] + 0.25 * (bar[i - 1] - 2.0 * bar[i] + bar[i + 1]);
        }
        for (i = 1; i < n - 1; i++) {
            bar[i] = next[i];
        }
    }
    printf("%f\n", bar[10]);
    return 0;
}
