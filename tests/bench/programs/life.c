/* The game of life: each cell adds up its eight neighbours. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, steps, t, i, j, near, alive = 0;
    scanf("%d", &n);
    scanf("%d", &steps);
    int(*A)[n] = calloc(n, sizeof *A);
    int(*B)[n] = calloc(n, sizeof *B);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            if (resto(i * i + j * 7 + i * j, 5) < 2) {
                A[i][j] = 1;
            }
        }
    }
    for (t = 0; t < steps; t++) {
        for (i = 1; i < n - 1; i++) {
            for (j = 1; j < n - 1; j++) {
                near = A[i - 1][j - 1] + A[i - 1][j] + A[i - 1][j + 1] + A[i][j - 1];
                near = near + A[i][j + 1] + A[i + 1][j - 1] + A[i + 1][j] + A[i + 1][j + 1];
                if (near == 3 || (near == 2 && A[i][j] == 1)) {
                    B[i][j] = 1;
                } else {
                    B[i][j] = 0;
                }
            }
        }
        alive = 0;
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++) {
                A[i][j] = B[i][j];
                alive = alive + A[i][j];
            }
        }
    }
    printf("%d\n", alive);
    free(A);
    free(B);
    return 0;
}
