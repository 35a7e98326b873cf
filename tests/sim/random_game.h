/* A world under rules that are made at random, on a random map, under random commands. */
#pragma once

#include "sim/world.h"

enum { RANDOM_SIDE = 56, RANDOM_PLAYERS = 3 };

typedef struct RandomGame {
    Rules rules;
    Terrain terrain;
    WorldDesc desc;
} RandomGame;

/* False for a seed whose rules contradict themselves. */
bool random_game_rules(Arena *arena, uint64_t seed, Rules *rules);
/* A started world, or NULL for such a seed. One seed in four has enough units for threads to share. */
World *random_game_open(RandomGame *game, Arena *arena, uint64_t seed);
/* Its commands are a pure function of the world. */
void random_game_tick(World *world);

/* The first fields in which two worlds differ, for the message of a test that is about to fail. */
const char *worlds_compare(const World *world, const World *twin);
