/* Insertion sort, through an array parameter. */
#include <stdio.h>
#include <stdlib.h>

static void sort(int v[], int n) {
    int i, j, key;
    for (i = 1; i < n; i++) {
        key = v[i];
        j = i;
        if (v[j - 1] > key) {
            do {
                v[j] = v[j - 1];
                j = j - 1;
            } while (!(j == 0 || v[j - 1] <= key));
        }
        v[j] = key;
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
    sort(v, n);
    printf("%d\n", v[n / 3]);
    free(v);
    return 0;
}
