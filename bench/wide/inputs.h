/* Generates the wide benchmark's inputs from a trial's seed, as the files that a user would have. */
#pragma once

#include "case.h"
#include "match/match.h"
#include "project/game.h"

#include <stdio.h>

/* A file of the trial's folder. */
const char *input_path(Trial *trial, const char *name);
FILE *input_create(Trial *trial, const char *name);
void input_close(Trial *trial, FILE *file);

/* Makes the trial's folder a game: the default one, with cheap relays and plenty of ore. */
void input_write_game(Trial *trial);

/* A field is a square of rocky ground, with player 1's things strewn over its west and player 2's over its east. */
typedef struct FieldDesc {
    int32_t side; /* 0 fits what is on it */
    int32_t soldiers, workers, buildings, scenery;
    bool at_war; /* the armies are ordered through each other */
    bool has_starts;
    const char *script;
} FieldDesc;

/* Returns the level's path. */
const char *input_write_field(Trial *trial, FieldDesc field);

/* A game's rules and scripts, with a level if a path is given. `game` is a folder, or NULL for the trial's. */
typedef struct Stage {
    GameFolder game;
    Rules rules;
    Level level;
    MatchDesc desc;
} Stage;

Stage *stage_load(Trial *trial, const char *game, const char *level_path);
/* `players` is as for --players. */
Match *stage_start(Trial *trial, Stage *stage, const char *players);
Match *field_start(Trial *trial, FieldDesc field);
