#include "sim/memories.h"

#include "sim/structures.h"
#include "sim/vision.h"

int32_t memories_capacity(const World *world) {
    int32_t capacity = world->capacity;
    for (int team = NEUTRAL + 1; team < PLAYER_SLOTS; team++)
        if (world->vision[team].visible.words) capacity += view_site_capacity(world->capacity);
    return capacity;
}

static void remember(World *world, int team, int32_t row) {
    /* Only a forged save, which remembers one structure many times, can fill the table. */
    if (world->memory_count == world->memory_capacity) return;
    world->memories[world->memory_count++] = (Memory){
        .team = team,
        .in_sight = unit_is_seen_by(world, row, team),
        .id = world->frame.id[row],
        .type = field_of(world->frame.body[row], BODY_TYPE),
        .player = unit_player(world, row),
        .x = world->frame.x[row],
        .z = world->frame.z[row],
        .health = world->frame.health[row],
        .amount = world->structures[unit_slot_at(world, row)].amount,
        .unbuilt = structure_unbuilt_share(world, row),
    };
}

void memories_start(World *world) {
    for (int team = NEUTRAL + 1; team < PLAYER_SLOTS; team++)
        FOR_ROLES (slot, world, world->vision[team].visible.words ? ROLE_STRUCTURE : 0) {
            int32_t row = world->frame.row_of[slot];
            if (type_is_deposit(unit_type(world, row)) && !unit_is_seen_by(world, row, team))
                remember(world, team, row);
        }
}

/* Forgets the `count` structures that the team saw longest ago, of those that no longer stand. */
static void forget_the_fallen(World *world, int team, int32_t count) {
    int32_t kept = 0;
    for (Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++)
        if (count && memory->team == team && unit_find(world, memory->id) < 0)
            count--;
        else
            world->memories[kept++] = *memory;
    world->memory_count = kept;
}

void memories_refresh(World *world, int team) {
    int32_t kept = 0;
    int32_t held = 0;
    for (Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++) {
        if (memory->team == team) {
            /* A team's own deposit is always in sight, though the ground under it may not be. */
            TileBox box = site_box(&world->rules->types[memory->type], (Point){memory->x, memory->z});
            if (vision_sees_box(world, team, box) || world->teams[memory->player] == team) continue;
            memory->in_sight = false;
            held++;
        }
        world->memories[kept++] = *memory;
    }
    world->memory_count = kept;
    FOR_ROLES (slot, world, ROLE_STRUCTURE) {
        int32_t row = world->frame.row_of[slot];
        bool foreign = unit_team(world, row) != team || type_is_deposit(unit_type(world, row));
        if (foreign && unit_is_seen_by(world, row, team)) remember(world, team, row);
    }
    int32_t excess = held + world->memory_count - kept - view_site_capacity(world->capacity);
    if (excess > 0) forget_the_fallen(world, team, excess);
}

void memories_witness_death(World *world, UnitId id) {
    for (int32_t i = world->memory_count - 1; i >= 0; i--)
        if (world->memories[i].id == id && world->memories[i].in_sight)
            world->memories[i] = world->memories[--world->memory_count];
}

const Memory *memory_find(const World *world, int team, UnitId id) {
    for (const Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++)
        if (memory->id == id && memory->team == team) return memory;
    return NULL;
}
