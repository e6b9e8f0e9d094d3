/* Blurs a picture with two short loops over each point's neighbours. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, rounds, round, i, j, a, b, sum;
    scanf("%d", &n);
    scanf("%d", &rounds);
    int(*P)[n] = calloc(n, sizeof *P);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            P[i][j] = resto(i * j, 256);
        }
    }
    for (round = 0; round < rounds; round++) {
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++) {
                sum = 0;
                for (a = -1; a < 2; a++) {
                    for (b = -1; b < 2; b++) {
                        if (i + a >= 0 && i + a < n && j + b >= 0 && j + b < n) {
                            sum = sum + P[i + a][j + b];
                        }
                    }
                }
                P[i][j] = sum / 9;
            }
        }
    }
    printf("%d\n", P[n / 2][n / 2]);
    free(P);
    return 0;
}
