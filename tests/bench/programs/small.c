/* Twenty lines, to time the compiler: fills an array and prints its mean. */
#include <stdio.h>

static double mean(int v[], int n) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
        sum = sum + v[i];
    }
    return 1.0 * sum / n;
}

int main(void) {
    int v[100];
    for (int i = 0; i < 100; i++) {
        v[i] = i * i;
    }
    printf("%f\n", mean(v, 100));
    return 0;
}
