/* Dynamic programming: the 0/1 knapsack. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, capacity, i, room;
    scanf("%d", &n);
    scanf("%d", &capacity);
    int *weight = calloc(n, sizeof *weight);
    int *value = calloc(n, sizeof *value);
    int *best = calloc(capacity + 1, sizeof *best);
    for (i = 0; i < n; i++) {
        weight[i] = (i * 37) % 401 + 1;
        value[i] = (i * 91) % 997;
    }
    for (i = 0; i < n; i++) {
        room = capacity;
        do {
            if (best[room - weight[i]] + value[i] > best[room]) {
                best[room] = best[room - weight[i]] + value[i];
            }
            room = room - 1;
        } while (!(room < weight[i]));
    }
    printf("%d\n", best[capacity]);
    free(weight);
    free(value);
    free(best);
    return 0;
}
