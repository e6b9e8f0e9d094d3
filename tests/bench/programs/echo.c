/* Reads n numbers, and prints a running total after each. */
#include <stdio.h>

int main(void) {
    int n, i, number, total;
    scanf("%d", &n);
    total = 0;
    for (i = 0; i < n; i++) {
        scanf("%d", &number);
        total = total + number;
        printf("%d\n", total);
    }
    return 0;
}
