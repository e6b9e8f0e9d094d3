#include "tests/fuzz/dice.h"

Dice dice_for(const char *bytes, size_t size) {
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, size);
    digest[2 * sizeof(uint64_t)] = '\0';
    return (Dice){g_ascii_strtoull(digest, NULL, 16)};
}

/* A linear congruential generator, with Knuth's constants. Its low bits are poor. */
unsigned roll(Dice *dice, unsigned sides) {
    dice->state = dice->state * 6364136223846793005U + 1442695040888963407U;
    return (dice->state >> 32) % sides;
}

CompilationOptions roll_options(Dice *dice) {
    static const Version VERSIONS[] = {VERSION_DETECT, VERSION_DETECT, VERSION_1_0, VERSION_1_1};
    CompilationOptions options = {0};
    options.dialect.version = ROLL_AMONG(dice, VERSIONS);
    options.dialect.pedantic = roll(dice, 4) == 0;
    options.dialect.float32 = roll(dice, 4) == 0;
    options.language = roll(dice, 2) ? LANGUAGE_PT : LANGUAGE_EN;
    options.encoding = roll(dice, 16) == 0 ? "ISO-8859-1" : NULL;
    return options;
}
