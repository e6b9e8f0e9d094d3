/* Dynamic programming: the longest common subsequence, in two rows. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, i, j;
    scanf("%d", &n);
    int *a = calloc(n, sizeof *a);
    int *b = calloc(n, sizeof *b);
    int *above = calloc(n + 1, sizeof *above);
    int *row = calloc(n + 1, sizeof *row);
    for (i = 0; i < n; i++) {
        a[i] = (i * i) % 7;
        b[i] = (i * 3 + i / 5) % 7;
    }
    for (i = 0; i < n; i++) {
        for (j = 1; j < n + 1; j++) {
            if (a[i] == b[j - 1]) {
                row[j] = above[j - 1] + 1;
            } else {
                if (above[j] > row[j - 1]) {
                    row[j] = above[j];
                } else {
                    row[j] = row[j - 1];
                }
            }
        }
        for (j = 0; j < n + 1; j++) {
            above[j] = row[j];
        }
    }
    printf("%d\n", row[n]);
    free(a);
    free(b);
    free(above);
    free(row);
    return 0;
}
