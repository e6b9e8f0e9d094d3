/* Primes by trial division, with a `resto` in two steps. */
#include <stdio.h>
#include <stdlib.h>

static int count;

static int resto(int a, int b) {
    int quotient;
    quotient = a / b;
    return a - quotient * b;
}

int main(void) {
    int n, number, divisor, prime;
    scanf("%d", &n);
    count = 2;
    for (number = 4; number < n; number++) {
        prime = 1;
        divisor = 2;
        do {
            if (resto(number, divisor) == 0) {
                prime = 0;
            }
            divisor = divisor + 1;
        } while (!(divisor * divisor > number || prime == 0));
        if (prime == 1) {
            count = count + 1;
        }
    }
    printf("%d\n", count);
    return 0;
}
