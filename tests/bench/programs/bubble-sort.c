/* Bubble sort in `principal`, with global counters. */
#include <stdio.h>
#include <stdlib.h>

static int v[20000];
static int n, i, j, swaps;

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int aux, seed;
    scanf("%d", &n);
    seed = 1;
    for (i = 0; i < n; i++) {
        seed = resto(seed * 75 + 74, 65537);
        v[i] = seed;
    }
    swaps = 0;
    for (i = 0; i < n - 1; i++) {
        for (j = 0; j < n - 1 - i; j++) {
            if (v[j] > v[j + 1]) {
                aux = v[j];
                v[j] = v[j + 1];
                v[j + 1] = aux;
                swaps = swaps + 1;
            }
        }
    }
    printf("%d\n", swaps);
    printf("%d\n", v[n / 2]);
    return 0;
}
