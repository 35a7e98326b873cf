/* What each team remembers of the structures that it has seen, so that they stay on its map under the fog of war. */
#include "sim/vision/vision.h"

#include "sim/economy/structures.h"

int32_t last_seen_capacity(const World *world) {
    int32_t capacity = world->capacity;
    for (int team = NEUTRAL + 1; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words) capacity += view_site_capacity(world->capacity);
    return capacity;
}

static void remember(World *world, int team, int32_t row) {
    /* Only a forged save, which remembers one structure many times, can fill the table. */
    if (world->last_seen_count == world->last_seen_capacity) return;
    world->last_seen[world->last_seen_count++] = (LastSeen){
        .team = team,
        .in_sight = unit_is_seen_by(world, row, team),
        .id = world->units.id[row],
        .type = unit_type_index(world, row),
        .player = unit_player(world, row),
        .x = world->units.x[row],
        .z = world->units.z[row],
        .turned = unit_is_turned(world, row),
        .health = world->units.health[row],
        .amount = world->structures[unit_slot_at(world, row)].amount,
        .unbuilt = structure_unbuilt_share(world, row),
    };
}

void last_seen_start(World *world) {
    for (int team = NEUTRAL + 1; team < PLAYER_NUMBERS; team++)
        FOR_TRAITS(slot, world, world->vision[team].visible.words ? TRAIT_STRUCTURE : 0) {
            int32_t row = world->units.row_of[slot];
            if (type_is_inert(unit_type(world, row)) && !unit_is_seen_by(world, row, team)) remember(world, team, row);
        }
}

/* Forgets the `count` destroyed structures that the team saw longest ago. */
static void forget_destroyed(World *world, int team, int32_t count) {
    int32_t kept = 0;
    for (LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++)
        if (count && memory->team == team && unit_find(world, memory->id) < 0)
            count--;
        else
            world->last_seen[kept++] = *memory;
    world->last_seen_count = kept;
}

void last_seen_refresh(World *world, int team) {
    int32_t kept = 0;
    int32_t held = 0;
    for (LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++) {
        if (memory->team == team) {
            /* A team's own deposit is always in sight, though the ground under it may not be. */
            if (vision_sees_box(world, team, last_seen_box(world, memory)) || world->teams[memory->player] == team)
                continue;
            memory->in_sight = false;
            held++;
        }
        if (memory != world->last_seen + kept) world->last_seen[kept] = *memory;
        kept++;
    }
    world->last_seen_count = kept;
    FOR_TRAITS(slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        bool foreign = unit_team(world, row) != team || type_is_deposit(unit_type(world, row));
        if (foreign && unit_is_seen_by(world, row, team)) remember(world, team, row);
    }
    int32_t excess = held + world->last_seen_count - kept - view_site_capacity(world->capacity);
    if (excess > 0) forget_destroyed(world, team, excess);
}

void last_seen_forget_dead(World *world) {
    if (!world->runs.has_lost_structures) return;
    world->runs.has_lost_structures = false;
    int32_t kept = 0;
    for (LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++) {
        int32_t row = memory->in_sight ? unit_find(world, memory->id) : -1;
        if (memory->in_sight && (row < 0 || !point_equal(unit_at(world, row), (Point){memory->x, memory->z}) ||
                                 unit_plane(world, row) != PLANE_FOOTPRINT))
            continue;
        if (memory != world->last_seen + kept) world->last_seen[kept] = *memory;
        kept++;
    }
    world->last_seen_count = kept;
}

const LastSeen *last_seen_find(const World *world, int team, UnitId id) {
    for (const LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++)
        if (memory->id == id && memory->team == team) return memory;
    return NULL;
}
