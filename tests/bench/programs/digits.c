/* Adds up the digits of many numbers. */
#include <stdio.h>
#include <stdlib.h>

static int total;

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, i, x, sum;
    scanf("%d", &n);
    for (i = 1; i < n; i++) {
        x = i;
        sum = 0;
        do {
            sum = sum + resto(x, 10);
            x = x / 10;
        } while (!(x == 0));
        if (resto(sum, 7) == 0) {
            total = total + 1;
        }
    }
    printf("%d\n", total);
    return 0;
}
