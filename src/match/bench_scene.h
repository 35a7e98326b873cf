/* The scene that `myriad bench` times: two armies in alternating bands, ordered through each other. Its rules are its
 * own, so that balancing the game does not move the figures. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

typedef enum BenchScene {
    BENCH_BATTLE,
    BENCH_MARCH,     /* the same, with fire held */
    BENCH_CROSSING,  /* one army, with one order from the map's first corner to its last */
    BENCH_SCATTER,   /* one army in squads, each with a goal of its own anywhere on the map */
    BENCH_MECHANICS, /* the battle, in which all have shields, two weapons and a modifier on each hit */
    BENCH_WAR,       /* the battle with auras, while an eighth of the units mine and produce in bases round it */
} BenchScene;

typedef struct BenchSceneDesc {
    BenchScene scene;
    int32_t units;
    const Terrain *terrain; /* NULL for plateaus, ramps and rocks, sized to fit */
    int32_t side;           /* of the ground that it makes otherwise; 0 fits the armies */
    bool wooded;            /* with no terrain: a forest round the field, with at least a tree for each unit */
    uint64_t seed;
} BenchSceneDesc;

/* In every square of 32 tiles, a rock and a plateau with a ramp on two sides. */
Terrain bench_terrain(Arena *arena, int32_t side, uint64_t seed);

/* False when the terrain is too small. */
bool bench_scene_make(Arena *arena, const BenchSceneDesc *desc, Rules *rules, Level *level, Diag *diag);
