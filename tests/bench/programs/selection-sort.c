/* Selection sort, which indexes by the place of the least element so far. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, i, j, least, aux, seed;
    scanf("%d", &n);
    int *v = calloc(n, sizeof *v);
    seed = 1;
    for (i = 0; i < n; i++) {
        seed = resto(seed * 75 + 74, 65537);
        v[i] = seed;
    }
    for (i = 0; i < n - 1; i++) {
        least = i;
        for (j = i + 1; j < n; j++) {
            if (v[j] < v[least]) {
                least = j;
            }
        }
        aux = v[i];
        v[i] = v[least];
        v[least] = aux;
    }
    printf("%d\n", v[n / 2]);
    free(v);
    return 0;
}
