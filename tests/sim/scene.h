/* A world to test, measured in tiles and seconds, which checks at every tick that all units are on legal ground. */
#pragma once

#include "sim/world.h"
#include "support/random_terrain.h"
#include "test.h"

typedef struct Scene {
    Arena arena;
    Rules rules;
    Terrain terrain;
    WorldDesc desc; /* may be changed until the first spawn */
    World *world;
    bool started;
    View view;      /* a spectator's, as of the last tick */
    int32_t *index; /* in the view, by slot */
    double *travel; /* by slot */
    Command pending[64];
    int32_t pending_count;
    Verdict refused; /* the latest, to any player */
} Scene;

typedef struct Group {
    UnitId *ids;
    int32_t count;
    int player;
} Group;

typedef struct Spot {
    double x, z;
} Spot;

/* A test whose state is an empty Scene. */
#define SCENE_TEST(test) cmocka_unit_test_setup_teardown(test, scene_enter, scene_leave)
int scene_enter(void **state);
int scene_leave(void **state);

/* Starts again on open ground, with room for 1,024 units each for players 0 to 3. */
Scene *scene_open(void **state, int32_t width, int32_t depth);
/* The same, with more files of rules. */
Scene *scene_open_with(void **state, int32_t width, int32_t depth, const TextFile *more, int32_t more_count);
/* The same on the grids of a level's text, from its `size` on. */
Scene *scene_of(void **state, const char *grids);
void scene_wall(Scene *scene, int32_t x0, int32_t z0, int32_t x1, int32_t z1);

int32_t scene_type(const Scene *scene, const char *name);
/* A block 8/3 radii apart. */
Group scene_spawn(Scene *scene, int player, const char *type, Spot at, int32_t columns, int32_t rows);
Group scene_join(Scene *scene, Group a, Group b);

Point point_of(Spot spot);

/* For the next tick. The command's player and units come from `group`. */
void scene_command(Scene *scene, Group group, Command command);
void scene_send(Scene *scene, Group group, CommandKind kind, Spot goal);
void scene_footprint(Scene *scene, CommandKind kind, TileBox tiles);

void scene_tick(Scene *scene);
void scene_run(Scene *scene, double seconds);
/* Fails unless all of the group's living units are idle within `seconds`. Returns how long they took. */
double scene_run_until_idle(Scene *scene, Group group, double seconds);

/* Runs on beside a restored copy with the scalar kernels, and fails if the two ever differ. The copy gets no commands.
 */
void scene_run_beside_a_copy(Scene *scene, double seconds);

bool scene_has(const Scene *scene, UnitId id);
/* These fail if the unit is dead. */
Spot scene_spot(const Scene *scene, UnitId id);
double scene_distance(const Scene *scene, UnitId id, Spot to);
int32_t scene_health(const Scene *scene, UnitId id);
Order scene_order(const Scene *scene, UnitId id);
UnitId scene_target(const Scene *scene, UnitId id);

/* Lives until the scene ends. */
View scene_view_of(Scene *scene, int player);
bool view_has(const View *view, UnitId id);

/* Nothing moves for two seconds, and no two units overlap by a fifth. */
void assert_at_rest(Scene *scene);
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
void check_between(double value, double low, double high, const char *what, const char *file, int line);
