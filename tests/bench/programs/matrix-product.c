/* A product of matrices of run-time size, added up in place, with global counters. */
#include <stdio.h>
#include <stdlib.h>

static int i, j, k;

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, trace;
    scanf("%d", &n);
    int(*A)[n] = calloc(n, sizeof *A);
    int(*B)[n] = calloc(n, sizeof *B);
    int(*C)[n] = calloc(n, sizeof *C);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            A[i][j] = resto(i + j, 10);
            B[i][j] = resto(i * j, 7);
        }
    }
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            C[i][j] = 0;
            for (k = 0; k < n; k++) {
                C[i][j] = C[i][j] + A[i][k] * B[k][j];
            }
        }
    }
    trace = 0;
    for (i = 0; i < n; i++) {
        trace = trace + C[i][i];
    }
    printf("%d\n", trace);
    free(A);
    free(B);
    free(C);
    return 0;
}
