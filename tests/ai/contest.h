/* A match for a test to watch, with computer players in some of its seats. */
#pragma once

#include "match/match.h"
#include "test.h"

typedef struct ContestDesc {
    const char *game;          /* a folder; NULL for the default game */
    const char *rules;         /* the text of the rules, in place of a folder's */
    const char *records;       /* the level's text from its second line on; NULL for the default game's duel */
    Controller controllers[4]; /* from player 1 on */
    uint64_t seed;
    const char *factions, *options; /* as on the command line; either may be NULL */
} ContestDesc;

typedef struct Contest {
    Arena arena;
    Rules rules;
    Level level;
    Match *match;
    View view;                          /* a spectator's, as of the last contest_play */
    int32_t events[EVENT_ATTACKED + 1]; /* player 1's own of each kind, during contest_watch */
    Refusal refusal;                    /* the last of those */
} Contest;

void contest_open(Contest *contest, const ContestDesc *desc);
void contest_close(Contest *contest);

/* For so many more seconds, or until the match is decided. */
void contest_play(Contest *contest, int32_t seconds);

/* As contest_play, and counts events. */
void contest_watch(Contest *contest, int32_t seconds);
/* Fails if any of player 1's commands was refused during contest_watch. */
void contest_expect_no_refusal(const Contest *contest);

int32_t contest_type(const Contest *contest, const char *name);
/* How many finished units of a type the player has. */
int32_t contest_count(const Contest *contest, int player, const char *type);
/* How many of them stand within 12 tiles of a point. */
int32_t contest_count_near(const Contest *contest, int player, const char *type, int32_t x, int32_t z);
