/* Quicksort, through an array parameter. */
#include <stdio.h>
#include <stdlib.h>

static void sort(int v[], int first, int last) {
    int pivot, split, i, kept;
    if (first < last) {
        pivot = v[last];
        split = first;
        for (i = first; i < last; i++) {
            if (v[i] < pivot) {
                kept = v[i];
                v[i] = v[split];
                v[split] = kept;
                split = split + 1;
            }
        }
        v[last] = v[split];
        v[split] = pivot;
        sort(v, first, split - 1);
        sort(v, split + 1, last);
    }
}

int main(void) {
    int n, i, seed;
    scanf("%d", &n);
    int *v = calloc(n, sizeof *v);
    seed = 1;
    for (i = 0; i < n; i++) {
        seed = (seed * 1103 + 12345) % 1000003;
        v[i] = seed;
    }
    sort(v, 0, n - 1);
    printf("%d\n", v[n / 3]);
    free(v);
    return 0;
}
