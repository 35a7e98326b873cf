/* What each team remembers of the structures that it has seen, so that they stay on its map under the fog of war. The
 * table is sorted by team, and each team has what it saw longest ago first. */
#include "sim/vision/vision.h"

#include "sim/economy/structures.h"

#include <string.h>

int32_t last_seen_capacity(const World *world) {
    int32_t capacity = world->capacity;
    for (int team = NEUTRAL + 1; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words) capacity += view_site_capacity(world->capacity);
    return capacity;
}

LastSeen *last_seen_first(const World *world, int team) {
    LastSeen *first = world->last_seen;
    for (int32_t count = world->last_seen_count; count;) {
        bool is_later = first[count / 2].team < team;
        if (is_later) first += count / 2 + 1;
        count = is_later ? count - count / 2 - 1 : count / 2;
    }
    return first;
}

void last_seen_sort(World *world) {
    SCOPED Arena scratch = {0};
    LastSeen *sorted = ARENA_RAW_ARRAY(&scratch, LastSeen, world->last_seen_count);
    int32_t starts[PLAYER_NUMBERS + 1] = {0};
    for (int32_t i = 0; i < world->last_seen_count; i++) starts[world->last_seen[i].team + 1]++;
    for (int team = 0; team < PLAYER_NUMBERS; team++) starts[team + 1] += starts[team];
    for (int32_t i = 0; i < world->last_seen_count; i++)
        sorted[starts[world->last_seen[i].team]++] = world->last_seen[i];
    for (int32_t i = 0; i < world->last_seen_count; i++) world->last_seen[i] = sorted[i];
}

/* Puts room for `count` records in the place of those from `first` up to `end`. Returns how many fit: only a forged
 * save, which remembers one structure many times, can fill the table. */
static int32_t resize(World *world, LastSeen *first, const LastSeen *end, int32_t count) {
    int32_t later = (int32_t)(world->last_seen + world->last_seen_count - end);
    int32_t others = (int32_t)(first - world->last_seen) + later;
    count = int_min(count, world->last_seen_capacity - others);
    if (first + count != end) memmove(first + count, end, (size_t)later * sizeof *end);
    world->last_seen_count = others + count;
    return count;
}

static LastSeen memory_of(const World *world, int team, int32_t row) {
    return (LastSeen){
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
        .unbuilt = unit_is_finished(world, row) ? 0 : structure_unbuilt_share(world, row),
    };
}

/* Replaces the end of a team's records, from `first` on, with the structures in its sight, or else with the deposits
 * that are not. */
static void remember(World *world, int team, LastSeen *first, const LastSeen *end, bool in_sight) {
    ArenaMark mark = arena_mark(&world->scratch);
    int32_t *rows = ARENA_RAW_ARRAY(&world->scratch, int32_t, world->units.row_count);
    int32_t count = 0;
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        if (unit_is_seen_by(world, row, team) != in_sight) continue;
        const UnitType *type = unit_type(world, row);
        if (in_sight ? unit_team(world, row) != team || type_is_deposit(type) : type_is_inert(type))
            rows[count++] = row;
    }
    count = resize(world, first, end, count);
    for (int32_t i = 0; i < count; i++) first[i] = memory_of(world, team, rows[i]);
    arena_rewind(&world->scratch, mark);
}

void last_seen_start(World *world) {
    for (int team = NEUTRAL + 1; world->last_seen_capacity && team < PLAYER_NUMBERS; team++) {
        LastSeen *end = last_seen_first(world, team + 1);
        if (world->vision[team].visible.words) remember(world, team, end, end, false);
    }
}

/* Forgets the destroyed structures that the team saw longest ago, until a view has room for the rest. */
static void forget_destroyed(World *world, int team) {
    LastSeen *kept = last_seen_first(world, team);
    const LastSeen *end = last_seen_first(world, team + 1);
    int32_t excess = (int32_t)(end - kept) - view_site_capacity(world->capacity);
    if (excess <= 0) return;
    for (const LastSeen *memory = kept; memory < end; memory++)
        if (excess && unit_find(world, memory->id) < 0)
            excess--;
        else
            *kept++ = *memory;
    resize(world, kept, end, 0);
}

void last_seen_refresh(World *world, int team) {
    LastSeen *kept = last_seen_first(world, team);
    const LastSeen *end = last_seen_first(world, team + 1);
    const BitGrid visible = world->vision[team].visible;
    for (LastSeen *memory = kept; memory < end; memory++) {
        /* Most are trees, which cover one tile, and the centre settles most of those in sight. */
        const UnitType *type = &world->rules->types[memory->type];
        if (bit_grid_get(&visible, memory->x >> FIXED_SHIFT, memory->z >> FIXED_SHIFT) ||
            (type->footprint_width * type->footprint_depth > 1 &&
             vision_sees_box(world, team, last_seen_box(world, memory))))
            continue;
        /* A team's own deposit is always in sight, though the ground under it may not be. */
        if (world->teams[memory->player] == team) continue;
        memory->in_sight = false;
        if (memory != kept) *kept = *memory;
        kept++;
    }
    remember(world, team, kept, end, true);
    forget_destroyed(world, team);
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
    FOR_LAST_SEEN (memory, world, team)
        if (memory->id == id) return memory;
    return NULL;
}
