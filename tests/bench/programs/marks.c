/* The mean, the best mark and how many pass, over and over, in global variables. */
#include <stdio.h>
#include <stdlib.h>

static int marks[5000];
static int n, i, sum, best, passed;

static int resto(int a, int b) {
    return a % b;
}

static void summarize(void) {
    sum = 0;
    best = 0;
    passed = 0;
    for (i = 0; i < n; i++) {
        sum = sum + marks[i];
        if (marks[i] > best) {
            best = marks[i];
        }
        if (marks[i] >= 60) {
            passed = passed + 1;
        }
    }
}

int main(void) {
    int rounds, round;
    scanf("%d", &n);
    scanf("%d", &rounds);
    for (i = 0; i < n; i++) {
        marks[i] = resto(i * 37, 101);
    }
    for (round = 0; round < rounds; round++) {
        summarize();
        marks[resto(round, n)] = resto(sum + passed, 101);
    }
    printf("%d\n", sum / n);
    printf("%d\n", best);
    printf("%d\n", passed);
    return 0;
}
