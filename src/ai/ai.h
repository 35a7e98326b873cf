/* The AI: the built-in computer opponent. It knows the rules, the terrain and the start places, sees one player's view,
 * and acts only through commands. The same seed and the same views give the same commands. */
#pragma once

#include "ai/unit_ratings.h"
#include "base/bytes.h"
#include "map/level.h"
#include "view/view.h"

typedef struct Ai Ai;

typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

typedef struct AiDesc {
    const Rules *rules;  /* these three must outlive the opponent */
    UnitRatings ratings; /* of those rules; opponents can share them */
    const Terrain *terrain;
    LevelStart starts[PLAYER_NUMBERS]; /* of the players who take part */
    int32_t capacity;                  /* of the views given to ai_think */
    int player;
    Difficulty difficulty;
    uint64_t seed;
} AiDesc;

Ai *ai_create(Arena *arena, const AiDesc *desc);

/* Whether the opponent wants to think before this tick. Opponents are staggered by their seeds. */
bool ai_is_due(const Ai *ai, int32_t tick);
/* Allocates nothing, and keeps nothing that points into the view. */
void ai_think(Ai *ai, const View *view, CommandSink sink);

/* Serializes the opponent's memory, as entries of an archive. */
void ai_write(const Ai *ai, ByteWriter *writer);
/* Reads memory into an opponent just created, before the tick `now`. If the rules have changed, what was learnt under
 * the old ones is dropped. False when the entries are damaged. */
bool ai_read(Ai *ai, Bytes entries, int32_t now, bool rules_changed);
