/* Sums of an array of integers: a reduction that C vectorizes. */
#include <stdio.h>
#include <stdlib.h>

static int sum(int v[], int n) {
    int total, i;
    total = 0;
    for (i = 0; i < n; i++) {
        total = total + v[i];
    }
    return total;
}

int main(void) {
    int n, rounds, round, i, last;
    scanf("%d", &n);
    scanf("%d", &rounds);
    int *v = calloc(n, sizeof *v);
    for (i = 0; i < n; i++) {
        v[i] = i % 100;
    }
    last = 0;
    for (round = 0; round < rounds; round++) {
        v[round % n] = last % 100;
        last = sum(v, n);
    }
    printf("%d\n", last);
    free(v);
    return 0;
}
