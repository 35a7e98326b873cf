/* A small match with scripts in it, and a record of what they print. */
#pragma once

#include "match/scripts.h"
#include "support/texts.h"
#include "test.h"

/* A test whose state is a zeroed Theatre. */
#define THEATRE_TEST(test) cmocka_unit_test_setup_teardown(test, theatre_enter, theatre_leave)
int theatre_enter(void **state);
int theatre_leave(void **state);

typedef struct Cast {
    const char *records; /* of a level that is 64 by 32, with the regions `west` and `east`, and players 1 and 2 */
    const char *mission; /* "mission.lua" */
    const char *bot;     /* "bot.lua", for player 1 */
    const char *module;  /* "tools.lua", in the library */
    uint64_t seed;
    const char *game;  /* "game.lua" */
    const char *rules; /* a second file, beside the usual one */
} Cast;

typedef struct Theatre {
    Arena arena;
    MatchDesc desc;
    Match *match;
    Diag diag;
    int32_t messages_read;
    View view;
} Theatre;

TextFile lua_file(const char *name, const char *text);

/* Replaces any match before it. False, with the reason in `diag`, if the match is refused. */
bool theatre_try(Theatre *theatre, Cast cast);
Theatre *theatre_open(void **state, Cast cast);
/* Runs for so many seconds. Returns the notes since the last call, a line for each. */
const char *theatre_play(Theatre *theatre, double seconds);
/* Goes on from a save, in a match that has nothing else of the old one. */
void theatre_save_and_restore(Theatre *theatre);
/* Reloads the mission and the library with new text. */
bool theatre_reload(Theatre *theatre, const char *text, const char *module);

/* The ids of a player's units of one type, as many as fit 64. */
int32_t theatre_units(Theatre *theatre, int player, const char *type, UnitId *ids);
Point theatre_place(Theatre *theatre, UnitId id);

/* The notes of a mission whose `on_start` has this body, on its line 2. */
const char *theatre_evaluate(void **state, const char *body);
