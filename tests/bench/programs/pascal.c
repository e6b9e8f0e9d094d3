/* Pascal's triangle, modulo a prime. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, rounds, round, i, j;
    scanf("%d", &n);
    scanf("%d", &rounds);
    int(*T)[n] = calloc(n, sizeof *T);
    for (round = 0; round < rounds; round++) {
        T[0][0] = 1;
        for (i = 1; i < n; i++) {
            T[i][0] = round + 1;
            for (j = 1; j < i + 1; j++) {
                T[i][j] = resto(T[i - 1][j - 1] + T[i - 1][j], 10007);
            }
        }
    }
    printf("%d\n", T[n - 1][n / 2]);
    free(T);
    return 0;
}
