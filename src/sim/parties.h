/* Parties, and the flow fields that they borrow. A field is lent when a unit first finds no straight way, and comes
 * back when no unit is under an order of that party, or when a player who holds fewer finds none free. */
#pragma once

#include "sim/state.h"

/* Fewer units than this get a route each. */
enum { FEWEST_FOR_A_FIELD = 8 };

/* A larger party does not all plan in one tick: it sets off toward its goal, and its units plan in turns. */
enum { MOST_TO_AIM_AT_ONCE = 64 };

void parties_init(World *world);

/* 0 when its player's quota is used up: the units then find a route each, and trade no slots. */
int32_t party_create(World *world, const Party *party);

/* NULL while it has none. */
static inline FlowField *party_field(const World *world, const Party *party) {
    return party->field ? &world->fields[party->field - 1] : NULL;
}

/* Lends it a field if it has none, or has filled a small one. False when none is left: its units then find routes. */
bool party_ready_field(World *world, Party *party);
/* For one that has a field. Floods toward `patch` within `budget`. Returns what that cost. */
int32_t party_flood(World *world, Party *party, int32_t patch, int32_t budget);

/* Gives a restored party its field, flooded as far as it was. False when the flood cannot get that far. */
bool party_restore_field(World *world, Party *party);

/* Around a change of footprints within `tiles`. */
void parties_before_change(World *world, TileBox tiles);
void parties_after_change(World *world);

/* Now and then: attacks follow their targets, and what nobody uses is freed. */
void parties_step(World *world);
