/* Serializes a whole match to bytes, and restores it: the seats, the world, the computer players and the scripts.
 * docs/state.md has the format. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

/* Call between two ticks. The bytes are in `arena`, which is best a fresh one, since writing leaves garbage in it. */
const uint8_t *match_save(const Match *match, Arena *arena, size_t *size);
/* The seed that the match was made with, which its saves keep. */
uint64_t match_seed(const Match *match);

/* Writes either kind of save in place of what `writer` held. Reusing a writer is much quicker than a fresh one. */
void match_save_over(const Match *match, bool for_replica, ByteWriter *writer);

/* How a server's save differs from its match. */
typedef struct SaveFilter {
    uint32_t people; /* a bit for each player whose seat is a person's, even while the computer stands in */
    bool hides_bots; /* leaves out the source and the state of every bot and helper */
} SaveFilter;

/* A shallow copy in `arena`, good only for saving before the match next changes. The match itself is untouched. */
const Match *match_filter(const Match *match, SaveFilter filter, Arena *arena);
/* Whether the match was restored from a server's save, in which that seat was a person's. */
bool match_seat_is_networked(const Match *match, int player);

/* A new match that continues the saved one bit for bit. The seed, the seats and the capacities are the save's; `desc`
 * gives the level, the rules and the machine. Under rules that have changed it continues as docs/state.md describes.
 * NULL when the bytes are damaged, belong to another map, or cannot be carried over. The computer plays for a bot that
 * the save has left out. */
Match *match_restore(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag);
