/* A product of global matrices of integers, row by row: the order that C vectorizes. */
#include <stdio.h>

static int A[800][800], B[800][800], C[800][800];

int main(void) {
    int n, i, j, k, trace;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            A[i][j] = (i * 7 + j * 3) % 19;
            B[i][j] = (i * 5 + j * 11) % 23;
        }
    }
    for (i = 0; i < n; i++) {
        for (k = 0; k < n; k++) {
            for (j = 0; j < n; j++) {
                C[i][j] = C[i][j] + A[i][k] * B[k][j];
            }
        }
    }
    trace = 0;
    for (i = 0; i < n; i++) {
        trace = trace + C[i][i];
    }
    printf("%d\n", trace);
    return 0;
}
