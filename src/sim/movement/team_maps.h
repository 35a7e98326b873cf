/* The map as each team knows it, by which its units find their way: the true one, less the buildings that the team has
 * never seen and its own gates. So whatever is truly open to a unit is open on its team's map, and only the walls
 * kernel, spawning and eviction read the true layers.
 *
 * Only TeamVision.hidden is state. A team shares the true layers until its map first differs from them, and from then
 * on has its own, each built when a unit first needs it. No result may depend on which of the two it has. */
#pragma once

#include "sim/units.h"

struct TeamMap {
    Nav nav;              /* its footprints are always kept; its layers are dormant until they are needed */
    bool differs;         /* whether it has differed from the true map */
    uint64_t used_layers; /* bit n - 1 for layer n */
};

void team_maps_init(World *world);
/* Works out every team's map, after the set-up or a restore. */
void team_maps_start(World *world);

/* Call when a unit is born, or changes its type or team. */
void team_maps_admit(World *world, int32_t row);

/* Call after the true footprints, the gates or what is hidden have changed within `tiles`. Updates the true layers
 * too. */
void team_maps_update(World *world, TileBox tiles);

/* Adds the buildings that a team now sees to its map. */
void team_maps_learn(World *world, int team);

/* The footprints that a team routes by. */
static inline const BitGrid *team_footprints(const World *world, int team) {
    return &world->team_maps[team]->nav.footprints;
}

/* Whether a structure is in the way on a team's map. */
static inline bool team_knows_obstacle(const World *world, int team, int32_t row) {
    Tile middle = tile_at(unit_at(world, row));
    return bit_grid_get(team_footprints(world, team), middle.x, middle.z);
}
