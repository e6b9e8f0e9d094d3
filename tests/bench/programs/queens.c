/* Backtracking: the ways to place n queens. */
#include <stdio.h>

static int n, column[32], rising[64], falling[64];

static int place(int row) {
    int ways, c;
    if (row == n) {
        return 1;
    }
    ways = 0;
    for (c = 0; c < n; c++) {
        if (column[c] == 0 && rising[row + c] == 0 && falling[row - c + n] == 0) {
            column[c] = 1;
            rising[row + c] = 1;
            falling[row - c + n] = 1;
            ways = ways + place(row + 1);
            column[c] = 0;
            rising[row + c] = 0;
            falling[row - c + n] = 0;
        }
    }
    return ways;
}

int main(void) {
    scanf("%d", &n);
    printf("%d\n", place(0));
    return 0;
}
