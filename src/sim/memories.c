#include "sim/memories.h"

#include "sim/structures.h"
#include "sim/vision.h"

/* With the table full a structure is still seen, but is not remembered. */
static void remember(World *world, int team, int32_t row) {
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

void memories_refresh(World *world, int team) {
    int32_t kept = 0;
    for (Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++) {
        if (memory->team == team) {
            TileBox box = site_box(&world->rules->types[memory->type], (Point){memory->x, memory->z});
            if (vision_sees_box(world, team, box)) continue;
            memory->in_sight = false;
        }
        world->memories[kept++] = *memory;
    }
    world->memory_count = kept;
    FOR_ROLES (slot, world, ROLE_STRUCTURE) {
        int32_t row = world->frame.row_of[slot];
        bool foreign = unit_team(world, row) != team || type_is_deposit(unit_type(world, row));
        if (foreign && unit_is_seen_by(world, row, team)) remember(world, team, row);
    }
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
