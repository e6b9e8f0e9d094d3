/* The edit distance of two sequences, in a table of run-time size. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

static int least(int a, int b) {
    if (a < b) {
        return a;
    }
    return b;
}

int main(void) {
    int n, rounds, round, i, j, cost;
    scanf("%d", &n);
    scanf("%d", &rounds);
    int *a = calloc(n, sizeof *a);
    int *b = calloc(n, sizeof *b);
    int(*D)[n + 1] = calloc(n + 1, sizeof *D);
    for (i = 0; i < n; i++) {
        a[i] = resto(i * i, 7);
        b[i] = resto(i * 5, 7);
        D[i + 1][0] = i + 1;
        D[0][i + 1] = i + 1;
    }
    for (round = 0; round < rounds; round++) {
        a[round] = 0;
        for (i = 1; i < n + 1; i++) {
            for (j = 1; j < n + 1; j++) {
                cost = 1;
                if (a[i - 1] == b[j - 1]) {
                    cost = 0;
                }
                D[i][j] = least(least(D[i - 1][j] + 1, D[i][j - 1] + 1), D[i - 1][j - 1] + cost);
            }
        }
    }
    printf("%d\n", D[n][n]);
    free(a);
    free(b);
    free(D);
    return 0;
}
