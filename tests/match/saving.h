/* Matches for the tests of saves to stop and start. */
#pragma once

#include "base/bytes.h"
#include "match/serialize.h"
#include "test.h"

/* The default game on a small map, with bases and armies so near that everything happens at once. */
extern const char *const SKIRMISH;

/* With a hard and a normal opponent. `records` is the level's text from its second line on. */
MatchDesc saving_desc(Arena *arena, const Rules *rules, const char *records, uint64_t seed);
Rules *saving_default_rules(Arena *arena);

/* These fail the test where the match would be NULL. */
Match *saving_create(const MatchDesc *desc);
Match *saving_restore(const MatchDesc *desc, Bytes save);

Bytes saving_save(const Match *match, Arena *arena);
void saving_play(Match *match, int32_t ticks);
/* Makes the hash fit whatever has been done to the bytes before it. */
void saving_fix_hash(uint8_t *bytes, size_t size);
/* Damages one word of a random column, however deep in the sections, and fixes the hash. */
void saving_damage(uint8_t *bytes, size_t size, uint64_t seed);
