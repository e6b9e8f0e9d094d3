/* Floyd and Warshall's method, which stores under a condition. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, i, j, k, total;
    scanf("%d", &n);
    int(*D)[n] = calloc(n, sizeof *D);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            D[i][j] = resto(i * 31 + j * 17 + i * j, 997) + 1;
        }
        D[i][i] = 0;
    }
    for (k = 0; k < n; k++) {
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++) {
                if (D[i][k] + D[k][j] < D[i][j]) {
                    D[i][j] = D[i][k] + D[k][j];
                }
            }
        }
    }
    total = 0;
    for (i = 0; i < n; i++) {
        total = total + D[0][i];
    }
    printf("%d\n", total);
    free(D);
    return 0;
}
