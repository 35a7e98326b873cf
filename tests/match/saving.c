#include "match/saving.h"

#include "base/archive.h"
#include "base/random.h"
#include "project/game.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

const char *const SKIRMISH = "size 72 48\n"
                             "start 1 12 24\nstart 2 60 24\n"
                             "spawn 0 ore-vein 4 20\nspawn 0 ore-vein 4 24\nspawn 0 crystal-spire 4 28\n"
                             "spawn 0 ore-vein 68 20\nspawn 0 ore-vein 68 24\nspawn 0 crystal-spire 68 28\n"
                             "spawn 1 barracks 14 34\nspawn 2 barracks 58 34\n"
                             "spawn 1 relay 4 4 6 1\nspawn 2 relay 50 4 6 1\n"
                             "spawn 1 trooper 20 8 6 6\nspawn 2 trooper 46 34 6 6\n"
                             "spawn 1 tank 22 40 2 1\nspawn 2 artillery 50 12 2 1\n"
                             "spawn 1 medic 18 16 2 1\nspawn 2 gunship 52 16 2 1\n"
                             "order 1 1 attack-move 40 24 from 17 6 30 44\n"
                             "order 12 2 patrol 30 30 from 30 10 54 44\n"
                             "order 30 1 move 30 44 from 17 6 44 44\n";

MatchDesc saving_desc(Arena *arena, const Rules *rules, const char *records, uint64_t seed) {
    Level *level = ARENA_NEW(arena, Level);
    const char *text = arena_format(arena, "MYRIAD_LEVEL 1\n%s", records);
    Diag diag = {0};
    if (!level_parse(arena, "level", text, strlen(text), level, &diag)) fail_msg("%s", diag.text);
    return (MatchDesc){.level = level,
                       .rules = rules,
                       .seed = seed,
                       .seats = {[1] = {.controller = CONTROLLER_HARD}, [2] = {.controller = CONTROLLER_NORMAL}}};
}

Rules *saving_default_rules(Arena *arena) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    if (!game_load_rules(arena, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, rules, &diag))
        fail_msg("%s", diag.text);
    /* Checksums and saves take time by the capacity. */
    rules->game.unit_limit = 200;
    return rules;
}

Match *saving_create(const MatchDesc *desc) {
    Diag diag = {0};
    Match *match = match_create(desc, &diag);
    if (!match) fail_msg("%s", diag.text);
    return match;
}

Match *saving_restore(const MatchDesc *desc, Bytes save) {
    Diag diag = {0};
    Match *match = match_restore(desc, save.at, save.size, &diag);
    if (!match) fail_msg("%s", diag.text);
    return match;
}

Bytes saving_save(const Match *match, Arena *arena) {
    Bytes save;
    save.at = match_save(match, arena, &save.size);
    return save;
}

void saving_play(Match *match, int32_t ticks) {
    while (ticks--) match_step(match);
}

void saving_fix_hash(uint8_t *bytes, size_t size) {
    uint64_t hash = XXH3_64bits(bytes, size - sizeof hash);
    memcpy(bytes + size - sizeof hash, &hash, sizeof hash);
}

enum { FILE_HEADER = 24, MAX_ENTRIES = 1024 };

/* By the layout in docs/state.md. The sections on the way in are listed too, so their headers get their share. */
static int list_contents(Bytes entries, Bytes *list, int count) { /* NOLINT(misc-no-recursion) */
    while (entries.size && count < MAX_ENTRIES) {
        uint32_t size = 0;
        Bytes header;
        Bytes contents = {0};
        assert_true(bytes_split(&entries, entries.at[0] + 2U, &header) && bytes_take(&entries, &size, sizeof size) &&
                    bytes_split(&entries, size, &contents));
        if (!contents.size) continue;
        list[count++] = contents;
        if (contents.size > FILE_HEADER && !memcmp(contents.at, "MYRIAD_", 7))
            bytes_split(&contents, FILE_HEADER, &header);
        if (archive_is_whole(contents)) count = list_contents(contents, list, count);
    }
    return count;
}

void saving_damage(uint8_t *bytes, size_t size, uint64_t seed) {
    Random random = random_seeded(random_hash(seed));
    Bytes list[MAX_ENTRIES];
    int count = list_contents((Bytes){bytes + FILE_HEADER, size - FILE_HEADER}, list, 0);
    Bytes victim = list[random_below(&random, count)];
    /* Most of a column is free slots, so a byte that is in use is looked for. */
    size_t at = 0;
    for (int tries = 0; tries < 200 && (!tries || !victim.at[at]); tries++)
        at = (size_t)random_below(&random, (int32_t)victim.size);
    uint32_t noise = seed % 2 ? random_next(&random) : 1U << random_below(&random, 32);
    for (size_t i = at / 4 * 4; i < victim.size && noise; i++, noise >>= 8)
        bytes[victim.at - bytes + (ptrdiff_t)i] ^= (uint8_t)noise;
    saving_fix_hash(bytes, size);
}
