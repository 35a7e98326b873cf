/* The screen of a match, from its start to its result. */
#pragma once

#include "client/app.h"
#include "client/client.h"
#include "map/generate.h"

typedef struct MatchPlan {
    const Level *level; /* it must outlive the match; NULL for a map made from the recipe */
    MapRecipe recipe;
    Seat seats[PLAYER_SLOTS];
    int player; /* 0 for the first seat that is a person's. With none, the match is watched */
    Vantage vantage;
} MatchPlan;

void playing_enter(App *app, const MatchPlan *plan);

/* The rest is for the panels that lie over a match. */

typedef struct Playing {
    Arena arena;
    MatchPlan plan;
    Level generated;
    Match *match; /* not to be read until `stopped` */
    Client *client;
    int player; /* may be SPECTATOR */
    uint8_t teams[PLAYER_SLOTS];
    ClientNews news;
    bool over; /* for this player */
    double over_seconds;
    bool announced; /* the banner has had its time */
    bool wants_results, stopped;
} Playing;

typedef enum Outcome { OUTCOME_OPEN, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_DRAW, OUTCOME_WATCHED } Outcome;

Outcome playing_outcome(const Playing *playing);
/* "Victory", or "Player 2 wins". */
Words playing_verdict(const Playing *playing, Ui *ui);

void pause_enter(App *app, Playing *playing);
/* Once it has stopped. */
void results_enter(App *app, const Playing *playing);
