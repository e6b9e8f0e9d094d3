/* Counts the primes up to n, several times. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, rounds, round, count = 0, i, j;
    scanf("%d", &n);
    scanf("%d", &rounds);
    int *composite = calloc(n + 1, sizeof *composite);
    for (round = 0; round < rounds; round++) {
        for (i = 0; i < n + 1; i++) {
            composite[i] = 0;
        }
        i = 2;
        do {
            if (composite[i] == 0) {
                j = i * i;
                do {
                    composite[j] = 1;
                    j = j + i;
                } while (!(j > n));
            }
            i = i + 1;
        } while (!(i * i > n));
        count = 0;
        for (i = 2; i < n + 1; i++) {
            if (composite[i] == 0) {
                count = count + 1;
            }
        }
    }
    printf("%d\n", count);
    free(composite);
    return 0;
}
