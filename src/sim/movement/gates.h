/* Gates: footprints that only their owner's team may walk through. Routes see them through team_maps.h. This keeps the
 * grids by which the walls kernel does: the moves with every gate open, and whose gate each node is under. A game
 * without gates has none of them. */
#pragma once

#include "sim/units.h"

struct Gates {
    Grid teams;                   /* by tile: the team that may pass, or NEUTRAL where there is no gate */
    Nav open;                     /* only the moves, as they would be with no gate */
    uint8_t *nodes[NAV_MAX_SIZE]; /* for each size of node, its GATE_FIELDS */
};

void gates_init(World *world);
/* Finds the gates among the structures of a restored world. */
void gates_restore(World *world);
/* Call after the footprints or the gates' teams have changed within `tiles`. */
void gates_update(World *world, TileBox tiles);

/* Whether a ground unit may be where it is, whatever its team knows. */
bool gates_let_stand(const World *world, int32_t row);
