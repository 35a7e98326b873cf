/* A match of the default game, played with its own levels and scripts. */
#pragma once

#include "match/scripts.h"
#include "support/texts.h"
#include "test.h"

/* A test whose state is a zeroed Playthrough. */
#define PLAYTHROUGH_TEST(test) cmocka_unit_test_setup_teardown(test, playthrough_enter, playthrough_leave)
int playthrough_enter(void **state);
int playthrough_leave(void **state);

typedef struct PlaythroughDesc {
    const char *level;    /* the name of one of the game's */
    const char *records;  /* or else a level's text, from its second line on */
    const char *rules;    /* the text of rules, in place of the game's */
    const char *bot_file; /* for player 1, from the top of the source tree */
    const char *bot_text; /* or else this */
    Controller opponent;  /* player 2, if it is the computer */
    uint64_t seed;
} PlaythroughDesc;

typedef struct Playthrough {
    Arena arena;
    Rules rules;
    Level level;
    Match *match;
    View view; /* a spectator's, as of the last run */
} Playthrough;

/* Replaces any match before it. */
Playthrough *playthrough_open(void **state, PlaythroughDesc desc);
/* For so many more seconds, or until the match is decided. A script's error fails the test. */
void playthrough_run(Playthrough *play, double seconds);
/* Runs to the end, which must be that one. Returns the mission's reason. */
const char *playthrough_expect(Playthrough *play, Ending ending);

/* The ids of a player's units of one type, in the match's arena. */
UnitId *playthrough_units(Playthrough *play, int player, const char *type, int32_t *count);
int32_t playthrough_count(Playthrough *play, int player, const char *type);
/* Gives the command to all of the player's units of a type. One of the host's is given as the host. */
void playthrough_order(Playthrough *play, int player, const char *type, Command command);
/* Of player 1's first resource. */
int32_t playthrough_stock(const Playthrough *play);
void playthrough_set_stock(Playthrough *play, int32_t resource, int32_t amount);
/* Whether any of the mission's latest lines has these words in it. */
bool playthrough_heard(const Playthrough *play, const char *words);

/* One of the game's helpers, on player 1's units of a type. */
void playthrough_start_helper(Playthrough *play, const char *name, const char *type);
