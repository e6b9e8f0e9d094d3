/* One long loop in `principal`, which throws dice and counts each total. */
#include <stdio.h>
#include <stdlib.h>

static int resto(int a, int b) {
    return a % b;
}

int main(void) {
    int n, i, seed, total;
    int times[13] = {0};
    scanf("%d", &n);
    seed = 1;
    for (i = 0; i < n; i++) {
        seed = resto(seed * 75 + 74, 65537);
        total = resto(seed, 6) + resto(seed / 6, 6) + 2;
        times[total] = times[total] + 1;
    }
    for (i = 2; i < 13; i++) {
        printf("%d\n", times[i]);
    }
    return 0;
}
