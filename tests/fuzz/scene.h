/* The one small match that targets start from, and what they do with any match that the engine has accepted. */
#pragma once

#include "fuzz/fuzz.h"
#include "match/match.h"
#include "save/scenario.h"

#define SCENE_RULES "tests/fuzz/scene/rules.ini"
#define SCENE_LEVEL "tests/fuzz/scene/skirmish.level"

enum { SCENE_MOMENTS = 4 };

typedef struct Moment {
    int32_t tick;
    Bytes save, snapshot;
} Moment;

typedef struct Scene {
    Arena arena;
    Scenario scenario;
    MatchDesc desc;    /* a person plays the computer, with a mission */
    MatchDesc changed; /* that, under rules that have been edited since */
    WorldDesc world, changed_world;
    Moment moments[SCENE_MOMENTS];
} Scene;

/* Made at the first call. */
const Scene *scene_get(void);

/* Takes each player's view, sketch and waypoints, and requires what the client relies on. */
void scene_inspect_world(const World *world, const Terrain *terrain, const Rules *rules);
void scene_inspect(const Match *match);
/* Plays a new match, requires that its save loads, and destroys it. False if it could not be made. */
bool scene_play_new(const MatchDesc *desc, int32_t ticks, Diag *diag);
/* Inspects it before and after some ticks, and destroys it. Takes NULL too, and returns whether there was a match. */
bool scene_play_out(Match *match, int32_t ticks);
