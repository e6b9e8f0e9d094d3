/* The optimizer's part of the runtime: how large the elements of an array are. range.c calls it in
 * the test before a loop. Like runtime/, it is part of the compiled program.
 */
#include <stdint.h>

#if __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#endif

/* A bit of x ^ 2x is set where x changes from one bit to the next, so the highest is where its run
 * of sign bits ends.
 */
static inline __attribute__((always_inline)) int32_t tpp_scan(const int32_t *elements,
                                                              int64_t count) {
    enum { LANES = 16 };
    typedef uint32_t Lanes __attribute__((vector_size(LANES * 4), aligned(4), may_alias));
    Lanes changes = {0};
    int64_t next = 0;
    for (; next + LANES <= count; next += LANES) {
        Lanes some = *(const Lanes *)(elements + next);
        changes |= some ^ (some + some);
    }
    uint32_t all = 1;
    for (int lane = 0; lane < LANES; lane++)
        all |= changes[lane];
    for (; next < count; next++)
        all |= (uint32_t)elements[next] ^ (uint32_t)elements[next] << 1;
    return (int32_t)(UINT32_MAX >> __builtin_clz(all) >> 1);
}

#ifdef CPU_FEATURE_ACTIVE
/* The same code for wider registers, which is run only on a processor that has them. */
__attribute__((target("avx2"))) static int32_t tpp_scan_wide(const int32_t *elements,
                                                             int64_t count) {
    return tpp_scan(elements, count);
}
#endif

/* A mask `m` such that every element is between -m - 1 and m. */
int32_t tpp_magnitude(const int32_t *elements, int64_t count) {
#ifdef CPU_FEATURE_ACTIVE
    if (CPU_FEATURE_ACTIVE(AVX2))
        return tpp_scan_wide(elements, count);
#endif
    return tpp_scan(elements, count);
}
