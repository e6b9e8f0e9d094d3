/* Many binary searches in `principal`. */
#include <stdio.h>
#include <stdlib.h>

static int found;

int main(void) {
    int n, searches, i, low, high, middle;
    scanf("%d", &n);
    scanf("%d", &searches);
    int *v = calloc(n, sizeof *v);
    for (i = 0; i < n; i++) {
        v[i] = 3 * i;
    }
    for (i = 0; i < searches; i++) {
        low = 0;
        high = n - 1;
        do {
            middle = (low + high) / 2;
            if (v[middle] < i) {
                low = middle + 1;
            } else {
                high = middle;
            }
        } while (!(low >= high));
        if (v[low] == i) {
            found = found + 1;
        }
    }
    printf("%d\n", found);
    free(v);
    return 0;
}
