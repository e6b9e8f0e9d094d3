/* The longest Collatz sequence, counted in globals. */
#include <stdio.h>
#include <stdlib.h>

static int steps, longest;

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, rounds, round, start, x;
    scanf("%d", &n);
    scanf("%d", &rounds);
    for (round = 0; round < rounds; round++) {
        for (start = 2; start < n - round; start++) {
            x = start;
            steps = 0;
            do {
                if (resto(x, 2) == 0) {
                    x = x / 2;
                } else {
                    x = 3 * x + 1;
                }
                steps = steps + 1;
            } while (!(x == 1));
            if (steps > longest) {
                longest = steps;
            }
        }
    }
    printf("%d\n", longest);
    return 0;
}
