/* Counts the pairs with a given sum, and the inversions. */
#include <stdio.h>
#include <stdlib.h>

static int pairs, inversions;

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, i, j;
    scanf("%d", &n);
    int *v = calloc(n, sizeof *v);
    for (i = 0; i < n; i++) {
        v[i] = resto(i * 7919, 1000);
    }
    for (i = 0; i < n - 1; i++) {
        for (j = i + 1; j < n; j++) {
            if (v[i] + v[j] == 1000) {
                pairs = pairs + 1;
            }
            if (v[i] > v[j]) {
                inversions = inversions + 1;
            }
        }
    }
    printf("%d\n", pairs);
    printf("%d\n", inversions);
    free(v);
    return 0;
}
