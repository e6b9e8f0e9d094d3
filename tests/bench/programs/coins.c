/* Ways to give change, modulo a prime, with `resto` in the inner loop. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int amount, coins, coin, value;
    scanf("%d", &amount);
    scanf("%d", &coins);
    int *ways = calloc(amount + 1, sizeof *ways);
    ways[0] = 1;
    for (coin = 1; coin < coins + 1; coin++) {
        for (value = coin; value < amount + 1; value++) {
            ways[value] = resto(ways[value] + ways[value - coin], 1000007);
        }
    }
    printf("%d\n", ways[amount]);
    free(ways);
    return 0;
}
