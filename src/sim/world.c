/* Creates a world, with every capacity fixed so that no tick needs to allocate, and keeps its list of events. */
#include "sim/cells.h"
#include "sim/economy/economy.h"
#include "sim/economy/workplaces.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/actions.h"
#include "sim/movement/footprints.h"
#include "sim/movement/gates.h"
#include "sim/movement/movement.h"
#include "sim/movement/path_requests.h"
#include "sim/movement/siege.h"
#include "sim/movement/team_maps.h"
#include "sim/movement/terrain_speeds.h"
#include "sim/offload.h"
#include "sim/placement.h"
#include "sim/storage.h"
#include "sim/units.h"
#include "sim/victory.h"
#include "sim/vision/vision.h"
#include <assert.h>

_Static_assert((int)MAX_LAYERS == NAV_MAX_LAYERS && (int)RULES_MAX_MOVEMENTS <= NAV_MAX_CLASSES,
               "each class and size must have a layer");

static void make_layers(World *world) {
    Arena *arena = &world->arena;
    const Rules *rules = world->rules;
    nav_init_empty(&world->nav, arena, world->terrain);
    world->layers[1] = nav_add_class_layer(&world->nav, arena, 0, rules->ground->passability, 1);
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        world->layers[type_layer(type)] =
            nav_add_class_layer(&world->nav, arena, type->nav_class, type->movement->passability, type_size(type));
    for (int layer = 1; layer <= MAX_LAYERS; layer++) {
        if (!world->layers[layer]) continue;
        world->units.moves[layer] = world->layers[layer]->moves.bytes;
        world->units.last_layer = layer;
    }
    world->units.moves_stride = world->layers[1]->moves.stride;
    world->units.moves_size = world->units.moves_stride * world->layers[1]->moves.depth;
}

static void make_economy(World *world, const WorldDesc *desc) {
    Arena *arena = &world->arena;
    const Rules *rules = world->rules;
    int traits = 0;
    for (int32_t index = 0; index < rules->type_count; index++) traits |= type_traits(&rules->types[index]);
    world->has_economy = traits & ~(TRAIT_FLYER | TRAIT_SUPPORT) || rules->modifier_count || rules->ability_count ||
                         rules->upgrade_count || rules->pool_count || rules->action_count || rules->uses.guns ||
                         rules->uses.flags;
    world->units.has_gunners = rules->uses.guns;
    world->stats = ARENA_ARRAY(arena, UnitStats, world->capacity);
    world->blows = ARENA_ARRAY(arena, Blow, world->capacity);
    world->pools = ARENA_ARRAY(arena, int32_t, (size_t)world->capacity * (size_t)rules->pool_count);
    world->cargo = rules->uses.cargo ? ARENA_ARRAY(arena, CargoLinks, world->capacity) : NULL;
    world->runs.found = ARENA_RAW_ARRAY(arena, UnitId, 3 * world->capacity + NESTED_STEPS_OF_A_LIST);
    world->traits = ARENA_ARRAY(arena, Traits, world->capacity + ROW_PADDING);
    world->slot_sets = slot_sets_make(arena, world->capacity);
    world->job_wheel = wheel_make(arena, world->capacity);
    world->modifier_wheel = wheel_make(arena, world->capacity);
    world->ability_wheel = wheel_make(arena, world->capacity);
    world->incoming = ARENA_ARRAY(arena, int32_t, world->capacity);
    world->order_kinds = ARENA_ARRAY(arena, uint8_t, world->capacity + ROW_PADDING);

    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        for (int32_t resource = 0; resource < rules->resource_count; resource++)
            world->economies[player].stock[resource] = rules->resources[resource].start;
        world->boosts[player] = ARENA_ARRAY(arena, Boost, rules->type_count);
        player_choose(world, player, desc->factions[player], desc->choices);
        player_apply_upgrades(world, player);
    }
}

static void make_tables(World *world) {
    UnitTable *units = &world->units;
    units->bit_places = ARENA_ARRAY(&world->arena, int32_t, 256 * 8);
    for (int byte = 0; byte < 256; byte++)
        for (int bit = 0, count = 0; bit < 8; bit++)
            if (byte >> bit & 1) units->bit_places[8 * byte + count++] = bit;

    /* The upper entries stand for the middle of a range of squares. */
    for (int64_t i = 1; i < INVERSE_ROOT_COUNT; i++)
        units->inverse_roots[i] = int_sqrt((1LL << 43) / (2 * i + (i >= INVERSE_ROOT_COUNT / 4)));
}

static void make_slots_and_scratch(World *world) {
    Arena *arena = &world->arena;
    UnitTable *units = &world->units;
    int32_t capacity = world->capacity;
    for (int32_t slot = 0; slot <= capacity; slot++) units->row_of[slot] = -1;
    world->generations = ARENA_ARRAY(arena, int32_t, capacity);
    world->events = ARENA_ARRAY(arena, Event, view_event_capacity(capacity));
    size_t scratch_bytes = formation_scratch_bytes(capacity) + (size_t)capacity * sizeof(int32_t) + 4096;
    arena_reserve(&world->scratch, scratch_bytes);
    ArenaMark empty = arena_mark(&world->scratch);
    ARENA_WARM_ARRAY(&world->scratch, uint8_t, scratch_bytes - 64, scratch_bytes);
    arena_rewind(&world->scratch, empty);
}

World *world_create_for(const WorldDesc *desc, Bytes snapshot_entries) {
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World);
    *world = (World){
        .arena = arena, .terrain = desc->terrain, .rules = desc->rules, .machine = desc->machine, .seed = desc->seed};
    if (!world->machine.kernels) world->machine.kernels = kernels_scalar();
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        world->teams[player] = desc->teams[player] ? desc->teams[player] : (uint8_t)player;
        world->first_slot[player + 1] = world->first_slot[player] + desc->capacity[player];
        if (desc->capacity[player]) world->player_end = player + 1;
    }
    world->capacity = world->first_slot[PLAYER_NUMBERS];
    assert(world->capacity <= MAX_UNITS);
    int32_t width = desc->terrain->width;
    int32_t depth = desc->terrain->depth;
    world->units.last_x = width * FIXED_ONE - 1;
    world->units.last_z = depth * FIXED_ONE - 1;
    world->units.kind_count = desc->rules->type_count * (field_mask(BODY_PLAYER) + 1);

    make_layers(world);
    siege_init(world);
    gates_init(world);
    terrain_speeds_init(world);
    cells_init(world);
    offload_make_unit_table(world);
    routes_init(world);
    formation_ground_init(&world->formation_ground, &world->arena, width, depth);
    placement_init(world);
    footprints_init(world);
    make_tables(world);
    make_slots_and_scratch(world);
    vision_init(world);
    team_maps_init(world);
    make_economy(world, desc);
    workplaces_init(world);
    storage_init(world, snapshot_entries);
    move_groups_init(world);
    floods_init(world);
    return world;
}

World *world_create(const WorldDesc *desc) {
    World *world = world_create_for(desc, (Bytes){0});
    players_gain_automatic_upgrades(world);
    return world;
}

void world_destroy(World *world) {
    if (!world) return;
    offload_end(world);
    arena_free(&world->scratch);
    arena_free(&world->arena);
}

void world_start(World *world) {
    footprints_settle(world);
    placement_forget(world);
    cells_sort_in_place(world);
    vision_start(world);
    team_maps_start(world);
    last_seen_start(world);
    victory_start(world);
    FOR_TRAITS (slot, world, TRAIT_WORKER) {
        int32_t row = world->units.row_of[slot];
        gathering_send(world, row, NO_UNIT, unit_at(world, row), false);
    }
    workplaces_forget(world);
}

int32_t world_ticks(const World *world) {
    return world->counters.tick;
}

int32_t world_capacity(const World *world) {
    return world->capacity;
}

int32_t world_alive(const World *world, int player) {
    return world->alive[player];
}

const PlayerEconomy *world_economy(const World *world, int player) {
    return &world->economies[player];
}

/* Only the events that come in great numbers are dropped. */
bool world_thin_events(World *world) {
    bool drops[PLAYER_NUMBERS] = {false};
    int32_t kept = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        bool is_effect = event->kind == EVENT_IMPACT || event->kind == EVENT_ABILITY || event->kind == EVENT_HIT;
        if (is_effect) drops[event->player] = !drops[event->player];
        if (!is_effect || !drops[event->player]) world->events[kept++] = *event;
    }
    bool thinned = kept < world->event_count;
    world->event_count = kept;
    return thinned;
}

void world_refuse(World *world, int player, Verdict verdict) {
    _Static_assert(REFUSAL_COUNT <= 32, "each reason has a bit");
    Refusals *refusals = &world->refusals[player - MISSION_ISSUER];
    if (refusals->count >= MAX_REFUSALS_IN_A_TICK && refusals->reasons >> verdict.refusal & 1) return;
    refusals->count++;
    refusals->reasons |= 1U << verdict.refusal;
    world_report(world, (Event){.kind = EVENT_REFUSED,
                                .player = (int8_t)player,
                                .refusal = (uint8_t)verdict.refusal,
                                .subject = verdict.lacking});
}
