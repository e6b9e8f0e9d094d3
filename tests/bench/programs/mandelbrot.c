/* A floating-point loop: the turns that each point takes to escape. */
#include <stdio.h>

int main(void) {
    int n, row, column, turns, total;
    double x, y, next;
    scanf("%d", &n);
    total = 0;
    for (row = 0; row < n; row++) {
        for (column = 0; column < n; column++) {
            x = 0.0;
            y = 0.0;
            turns = 0;
            do {
                next = x * x - y * y + (3.0 * column / n - 2.0);
                y = 2.0 * x * y + (2.0 * row / n - 1.0);
                x = next;
                turns = turns + 1;
            } while (!(turns == 200 || x * x + y * y > 4.0));
            total = total + turns;
        }
    }
    printf("%d\n", total);
    return 0;
}
