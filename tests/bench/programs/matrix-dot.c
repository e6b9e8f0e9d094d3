/* A product of matrices of integers, one dot product at a time. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, i, j, k, sum, trace;
    scanf("%d", &n);
    int(*A)[n] = calloc(n, sizeof *A);
    int(*B)[n] = calloc(n, sizeof *B);
    int(*C)[n] = calloc(n, sizeof *C);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            A[i][j] = (i * 7 + j * 3) % 19;
            B[i][j] = (i * 5 + j * 11) % 23;
        }
    }
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            sum = 0;
            for (k = 0; k < n; k++) {
                sum = sum + A[i][k] * B[k][j];
            }
            C[i][j] = sum;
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
