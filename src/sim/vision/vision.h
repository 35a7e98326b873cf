/* The fog of war: the tiles and units that each team sees, and the structures that it remembers (last_seen.c). A team's
 * line of sight is cast again every STAGGER_TICKS, and teams take turns. */
#pragma once

#include "sim/state.h"

void vision_init(World *world);
/* Casts every team's sight, before the first tick. */
void vision_start(World *world);
void vision_step(World *world);

/* Whether the team sees any tile of a box that is on the map. */
static inline bool vision_sees_box(const World *world, int team, TileBox box) {
    uint64_t seen = 0;
    for (int32_t z = box.z0; z < box.z1; z++) seen |= bit_grid_window(&world->vision[team].visible, box.x0, z);
    return seen & ((1ULL << (box.x1 - box.x0)) - 1);
}

/* A bit for each team that sees a unit, by the sight that was last cast. */
int32_t vision_teams_that_see(const World *world, int32_t row);

/* The part of world_view that is in view_details.c. `owners` has a bit for each player with a unit in sight. */
void view_copy_details(const World *world, int32_t owners, View *view);

/* These are in concealment.c. False, with a refusal, when the player has too many reveals. */
bool vision_reveal(World *world, Reveal reveal);
void vision_cast_reveals(World *world, int team);
/* Hides from a team the units that it would see, were they not cloaked or inside others. */
void vision_conceal(World *world, int team);

/* The length of the table: view_site_capacity for each team, and room for one team to go over during its refresh. */
int32_t last_seen_capacity(const World *world);

/* Tells every team of the deposits. */
void last_seen_start(World *world);
/* Updates what a team remembers, just after its sight is cast. */
void last_seen_refresh(World *world, int team);
/* Forgets the structures that have gone in this tick before a team's eyes. */
void last_seen_forget_dead(World *world);

/* Sorts the table by team, which an older snapshot's is not. */
void last_seen_sort(World *world);

/* Where a team's records start, which is where those of the team before it end. */
LastSeen *last_seen_first(const World *world, int team);
/* NOLINTBEGIN(bugprone-macro-parentheses): `memory` is declared */
#define FOR_LAST_SEEN(memory, world, team)                                                                          \
    for (const LastSeen *memory = last_seen_first(world, team), *memory##_end = last_seen_first(world, (team) + 1); \
         memory < memory##_end; memory++)
/* NOLINTEND(bugprone-macro-parentheses) */
/* What a team last saw of a structure; NULL when it knows of none with that id. */
const LastSeen *last_seen_find(const World *world, int team, UnitId id);
