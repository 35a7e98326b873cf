/* The simulation's public interface. It is deterministic, as lockstep needs: a world changes only inside world_tick,
 * and the same turns give the same bits on every machine, whatever the kernels and the executor. */
#pragma once

#include "base/executor.h"
#include "map/terrain.h"
#include "rules/rules.h"
#include "view/nav_debug.h"
#include "view/view.h"
#include "view/waypoints.h"

typedef struct World World;

/* One build of the per-unit passes: scalar, or SIMD. */
typedef struct Kernels Kernels;
const Kernels *kernels_scalar(void);
/* NULL where the build has no SIMD. On x86 the caller must first check that the CPU has AVX2, BMI1 and BMI2. */
const Kernels *kernels_simd(void);
/* NULL where the build has no AVX-512, which the caller must also check for. */
const Kernels *kernels_wide_simd(void);
typedef struct Accelerator Accelerator;

/* Called as each pass of a tick ends, with a name that is the same pointer every time. */
typedef struct PassHook {
    void *self;
    void (*ended)(void *self, const char *pass);
} PassHook;

/* How a world does its work. No choice here changes a result, and zero is scalar code on the caller's thread. */
typedef struct Machine {
    const Kernels *kernels;
    Executor executor;
    PassHook hook;
    const Accelerator *accelerator; /* takes over from the kernels; may be NULL */
} Machine;

typedef struct WorldDesc {
    const Terrain *terrain; /* this and the rules must outlive the world */
    const Rules *rules;
    uint64_t seed;
    int32_t capacity[PLAYER_NUMBERS];   /* the most units that each player can have; MAX_UNITS in all */
    uint8_t teams[PLAYER_NUMBERS];      /* by player; 0 means a team with the player's own number */
    uint8_t factions[PLAYER_NUMBERS];   /* by player, counted from 0 */
    uint8_t choices[RULES_MAX_OPTIONS]; /* for each of Rules.options. A snapshot has its own of both */
    Machine machine;
} WorldDesc;

typedef struct UnitDesc {
    int32_t type;
    int player;
    Point at;
    bool turned; /* its footprint, by a quarter turn */
} UnitDesc;

World *world_create(const WorldDesc *desc);
void world_destroy(World *world);

/* For set-up, before world_start. The unit goes to the nearest legal place, and a building is finished. NO_UNIT when
 * the player's capacity is used up, or the map has no place that fits the unit. */
UnitId world_spawn(World *world, const UnitDesc *desc);
/* Ends the set-up, and sends workers to the deposits beside them. Call it before any function below. */
void world_start(World *world);

/* Applies a turn's commands and advances one tick. Allocates nothing. */
void world_tick(World *world, const Turn *turn);

/* What runs the per-unit passes now: "scalar", "simd" or "gpu". */
const char *world_kernel_name(const World *world);
int32_t world_ticks(const World *world);
/* The sum of the players' capacities, for view_make. */
int32_t world_capacity(const World *world);
int32_t world_alive(const World *world, int player);
/* Whether a unit has an order to go somewhere, and no path for it yet. */
bool world_awaits_path(const World *world, UnitId id);
const PlayerEconomy *world_economy(const World *world, int player);

bool world_is_defeated(const World *world, int player);
/* How many buildings the player finished in the last tick. */
int32_t world_buildings_finished(const World *world, int player);

enum { WORLD_UNDECIDED = -1, WORLD_DRAWN = 0 };
/* Once at most one of several teams is undefeated: that team's first player, or WORLD_DRAWN. */
int world_winner(const World *world);

/* A hash of the whole state, for detecting desyncs. This and world_view use the executor, so they may not overlap
 * another call. */
uint64_t world_checksum(const World *world);
/* Copies what `player` may know, under the fog of war, into a view made for this world's capacity and map. `player` may
 * be SPECTATOR. */
void world_view(const World *world, int player, View *view);
/* Lists the routes and flow fields of the `units` that `player` owns, for the debug overlay. */
void world_nav_debug(const World *world, int player, const UnitId *units, int32_t unit_count, NavDebug *nav_debug);

/* Lists the present and queued orders of the `units` that `player` owns. */
void world_waypoints(const World *world, int player, const UnitId *units, int32_t unit_count, Waypoints *waypoints);

/* Serializes the whole state, as bytes in `arena`. */
const uint8_t *world_snapshot(const World *world, Arena *arena, size_t *size);
/* Loads a snapshot as a started world that continues bit for bit. `desc` has the terrain, seed and teams of the saved
 * world, and the snapshot has the capacities. Under other rules it continues as docs/state.md describes. NULL when the
 * bytes are damaged, belong to another match, or cannot be migrated. */
World *world_restore(const WorldDesc *desc, const uint8_t *bytes, size_t size, Diag *diag);
