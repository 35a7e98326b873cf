/* The screen of a match, from its start to its result. */
#pragma once

#include "client/app.h"
#include "client/cast.h"
#include "client/client.h"
#include "map/generate.h"

/* The player whom a mission is told from. */
enum { HERO = 1 };

typedef struct MatchPlan {
    const Level *level; /* it must outlive the match; NULL for a map made from the recipe */
    MapRecipe recipe;
    Seat seats[PLAYER_SLOTS]; /* their bots are copied */
    int player; /* 0 for the first seat that is a person's, or in a mission for HERO's. With none, it is watched */
    Vantage vantage;
} MatchPlan;

void playing_enter(App *app, const MatchPlan *plan);

/* The rest is for the panels that lie over a match. */

typedef struct Playing {
    Arena arena;
    MatchPlan plan;
    Level level;
    Cast cast;
    MatchDesc desc;
    Match *match; /* not to be read until `stopped` */
    Client *client;
    int player;  /* may be SPECTATOR */
    int subject; /* whose victory or defeat it is: the player, or HERO in a mission that is watched */
    uint8_t teams[PLAYER_SLOTS];
    ClientNews news;
    bool over; /* for this player */
    double over_seconds;
    bool announced; /* the banner has had its time */
    bool wants_results, stopped;
} Playing;

typedef enum Outcome { OUTCOME_OPEN, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_DRAW, OUTCOME_WATCHED } Outcome;

Outcome playing_outcome(const Playing *playing);
/* "Victory", "Passed" or "Player 2 wins". */
Words playing_verdict(const Playing *playing, Ui *ui);
/* Why a mission ended as it did. It may be empty. */
Words playing_reason(const Playing *playing, Ui *ui);
/* The same plan again, with the scripts as they are now. */
void playing_repeat(App *app, const Playing *playing);

/* Once a frame: follows the game's files. */
void playing_reload(Playing *playing, App *app);
/* The caller frees the one that it replaces. */
void playing_take_cast(Playing *playing, Cast cast);

void pause_enter(App *app, Playing *playing);
/* Once it has stopped. */
void results_enter(App *app, const Playing *playing);
