#include "ai/census.h"

#include <string.h>

enum { FORGET_TICKS = 2 * MINUTE };

void census_init(Ai *ai, Arena *arena) {
    Census *census = &ai->census;
    int32_t capacity = ai->desc.capacity;
    int32_t with_remembered = capacity + view_site_capacity(capacity);
    census->workers.items = ARENA_ARRAY(arena, ViewUnit, capacity);
    census->soldiers.items = ARENA_ARRAY(arena, ViewUnit, capacity);
    census->buildings.items = ARENA_ARRAY(arena, ViewUnit, capacity);
    census->passengers.items = ARENA_ARRAY(arena, ViewUnit, ai->rules->uses.cargo ? capacity : 0);
    census->allies.items = ARENA_ARRAY(arena, ViewUnit, capacity);
    census->enemies.items = ARENA_ARRAY(arena, ViewUnit, capacity);
    census->enemy_buildings.items = ARENA_ARRAY(arena, ViewUnit, with_remembered);
    census->deposits.items = ARENA_ARRAY(arena, ViewUnit, with_remembered);
    census->coming = ARENA_ARRAY(arena, int32_t, product_end(ai->rules));
    census->in_view = ARENA_ARRAY(arena, uint32_t, (capacity + 31) / 32);
    ai->memory.sightings = ARENA_ARRAY(arena, EnemySighting, capacity);
    ai->memory.assignments = ARENA_ARRAY(arena, UnitAssignment, capacity);
}

bool census_sees(const Ai *ai, Point point) {
    Tile tile = tile_at(walk_distance_clamp(&ai->ground, point));
    return bit_grid_get(&ai->view->visible, tile.x, tile.z);
}

static bool is_within_limit(const Ai *ai, int32_t count) {
    int64_t owned = ai->units_bought + count;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) owned += ai->view->economy.owned[type];
    return owned <= ai->unit_limit + ai->memory.first_count;
}

static int64_t supply_after(const Ai *ai, const UnitType *type, int32_t count) {
    int64_t supply = economy_supply_of(&ai->budget, ai->rules, type);
    return supply ? ai->budget.supply_used + supply * count : 0;
}

bool census_has_room(const Ai *ai, const UnitType *type, int32_t count) {
    return supply_after(ai, type, count) <= economy_supply_limit(&ai->budget, ai->rules) && is_within_limit(ai, count);
}

bool census_is_at_cap(const Ai *ai, int32_t index) {
    const UnitType *type = &ai->rules->types[index];
    int32_t batch = economy_batch_of(&ai->budget, ai->rules, type);
    return supply_after(ai, type, batch) > ai->supply_cap || !is_within_limit(ai, batch);
}

const ViewUnit *census_nearest(AiUnits units, Point point) {
    const ViewUnit *nearest = NULL;
    FOR_UNITS(unit, units) {
        if (!nearest || point_distance_squared(unit->at, point) < point_distance_squared(nearest->at, point))
            nearest = unit;
    }
    return nearest;
}

/* The list that such a unit belongs in, or NULL if it is of no interest. */
static AiUnits *list_for(Ai *ai, int32_t type, int player) {
    Census *census = &ai->census;
    AiRole role = ai->ratings.roles[type];
    bool moves = ai->rules->types[type].speed > 0;
    if (role == AI_ROLE_DEPOSIT && player != ai->desc.player && !ai->rules->types[type].deposit.is_private)
        return &census->deposits;
    if (ai_is_enemy(ai, player)) return moves ? &census->enemies : &census->enemy_buildings;
    if (ai->view->teams[player] != ai->view->teams[ai->desc.player]) return NULL;
    if (player != ai->desc.player) return &census->allies;
    if (role == AI_ROLE_WORKER) return &census->workers;
    return role >= AI_ROLE_FIGHTER && role <= AI_ROLE_SPECIALIST ? &census->soldiers : &census->buildings;
}

static void count_own(Ai *ai, const ViewUnit *unit) {
    UnitAssignment *assignment = assignment_of(ai, unit);
    if (assignment->id != unit->id) *assignment = (UnitAssignment){.id = unit->id};
    ai->census.coming[unit->type] += unit->unbuilt != 0;
    for (int32_t i = 0; i < unit->detail->queue_count; i++) ai->census.coming[unit->detail->queue[i]]++;
    if (assignment->converts_to && (unit->type + 1 == assignment->converts_to || ai->now >= assignment->cast_tick))
        assignment->converts_to = 0;
    if (assignment->converts_to && assignment->converts_to <= product_end(ai->rules))
        ai->census.coming[assignment->converts_to - 1]++;
}

static void add_unit(Ai *ai, ViewUnit unit) {
    AiUnits *list = list_for(ai, unit.type, unit.player);
    if (!list || (unit.remembered && list != &ai->census.deposits && list != &ai->census.enemy_buildings)) return;
    bool is_own = unit.player == ai->desc.player && !unit.remembered;
    if (unit.order == ORDER_INSIDE) {
        if (!is_own) return;
        list = &ai->census.passengers;
    }
    list->items[list->count++] = unit;
    if (!is_own) return;
    count_own(ai, &unit);
    if (ai->ratings.roles[unit.type] == AI_ROLE_DEPOSIT) ai->census.deposits.items[ai->census.deposits.count++] = unit;
}

/* Whether a unit that has just vanished could not have walked out of sight. */
static bool surely_died(const Ai *ai, const EnemySighting *sighting) {
    Fixed stride = ai->rules->types[sighting->type].speed * ai->settings->think_ticks / SECOND + FIXED_ONE;
    Point way = {stride, 0};
    for (int turn = 0; turn < 4; turn++, way = point_right(way))
        if (!census_sees(ai, point_add(sighting->at, way))) return false;
    return true;
}

/* The view does not say who died between two thinks, only how many the player destroyed. */
static void remember_enemies(Ai *ai) {
    AiMemory *memory = &ai->memory;
    int32_t kills = ai->view->economy.destroyed - memory->destroyed;
    memory->destroyed = ai->view->economy.destroyed;
    int32_t kept = 0;
    for (int32_t i = 0; i < memory->sighting_count; i++) {
        EnemySighting sighting = memory->sightings[i];
        bool slot_in_sight = view_row_of_slot(ai->view, unit_slot(sighting.id)) != NO_VIEW_ROW;
        if (slot_in_sight || ai->now - sighting.tick > FORGET_TICKS) continue;
        bool just_vanished = ai->now - sighting.tick <= ai->settings->think_ticks;
        bool hurt = sighting.health < ai->rules->types[sighting.type].health;
        if (just_vanished && (surely_died(ai, &sighting) || (kills > 0 && hurt))) {
            kills--;
            continue;
        }
        sighting.gone |= !just_vanished && surely_died(ai, &sighting);
        memory->sightings[kept++] = sighting;
    }
    FOR_UNITS(enemy, ai->census.enemies) {
        memory->sightings[kept++] = (EnemySighting){enemy->id, enemy->at, enemy->health, ai->now, enemy->type, false};
    }
    memory->sighting_count = kept;
}

/* Of the fighters that are for sale to someone. */
static int32_t least_batch(const Ai *ai) {
    int32_t least = INT32_MAX;
    for (int32_t index = 0; index < ai->ratings.type_count && least > 1; index++) {
        const UnitType *type = &ai->rules->types[index];
        if (ai->ratings.roles[index] == AI_ROLE_FIGHTER && type->in_skirmish && price_total(&type->price))
            least = int_min(least, economy_batch_of(&ai->view->economy, ai->rules, type));
    }
    return least == INT32_MAX ? 1 : least;
}

void census_take(Ai *ai) {
    const View *view = ai->view;
    Census *census = &ai->census;
    census->workers.count = census->soldiers.count = census->buildings.count = census->allies.count = 0;
    census->passengers.count = census->enemies.count = census->enemy_buildings.count = census->deposits.count = 0;
    FOR_PRODUCTS (product, ai->rules) census->coming[product] = 0;
    ai->supply_cap = economy_supply_cap(&view->economy, ai->rules);
    ai->unit_limit = economy_unit_limit(&view->economy, ai->rules);
    ai->batch = least_batch(ai);

    /* Units are taken in order of slot. A bit for each slot in view lets the empty ones be skipped 32 at a time. */
    uint32_t *in_view = census->in_view;
    int32_t words = (view->capacity + 31) / 32;
    memset(in_view, 0, (size_t)words * sizeof *in_view);
    for (int32_t row = 0; row < view->units.count; row++) {
        int32_t slot = unit_slot(view->units.id[row]);
        in_view[slot / 32] |= 1U << slot % 32;
    }
    for (int32_t word = 0; word < words; word++)
        for (uint32_t bits = in_view[word]; bits; bits &= bits - 1)
            add_unit(ai, view_unit(view, view_row_of_slot(view, 32 * word + __builtin_ctz(bits))));
    for (int32_t i = 0; i < view->remembered_count; i++) add_unit(ai, view_remembered_unit(view, i));
    for (int32_t i = 0; i < view->planned_count; i++)
        census->coming[view->planned[i].type] += view->planned[i].player == ai->desc.player;
    remember_enemies(ai);
}
