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
    census->list_of = ARENA_RAW_ARRAY(arena, uint8_t, capacity);
    census->entry_of = ARENA_RAW_ARRAY(arena, ViewUnit *, capacity);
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

/* The lists of a Census. An own farm is among the buildings and the deposits. */
typedef enum List {
    NO_LIST,
    WORKERS,
    SOLDIERS,
    BUILDINGS,
    FARMS,
    PASSENGERS,
    ALLIES,
    ENEMIES,
    ENEMY_BUILDINGS,
    DEPOSITS
} List;

static List list_for(const Ai *ai, int32_t type, int player) {
    AiRole role = ai->ratings.roles[type];
    if (role == AI_ROLE_DEPOSIT && player != ai->desc.player && !ai->rules->types[type].deposit.is_private)
        return DEPOSITS;
    if (ai_is_enemy(ai, player)) return ai->rules->types[type].speed > 0 ? ENEMIES : ENEMY_BUILDINGS;
    if (ai->view->teams[player] != ai->view->teams[ai->desc.player]) return NO_LIST;
    if (player != ai->desc.player) return ALLIES;
    if (role == AI_ROLE_WORKER) return WORKERS;
    return role >= AI_ROLE_FIGHTER && role <= AI_ROLE_SPECIALIST ? SOLDIERS
           : role == AI_ROLE_DEPOSIT                             ? FARMS
                                                                 : BUILDINGS;
}

/* Answers of list_for, since a view has few kinds of unit, in no order that a branch could learn. */
typedef struct ListCache {
    int32_t keys[128];
    uint8_t lists[128];
} ListCache;

static inline List cached_list_for(const Ai *ai, ListCache *cache, int32_t type, int player) {
    int32_t key = type * PLAYER_NUMBERS + player + 1;
    int32_t place = (type + 37 * player) % COUNT_OF(cache->keys);
    if (cache->keys[place] != key) cache->lists[place] = (uint8_t)list_for(ai, type, player);
    cache->keys[place] = key;
    return (List)cache->lists[place];
}

static void count_own(Ai *ai, const ViewUnit *unit) {
    UnitAssignment *assignment = assignment_of(ai, unit);
    if (assignment->id != unit->id) *assignment = (UnitAssignment){.id = unit->id};
    ai->census.squads |= 1U << (assignment->squad & 31);
    if (unit->unbuilt) ai->census.coming[unit->type]++;
    for (int32_t i = 0; i < unit->detail->queue_count; i++) ai->census.coming[unit->detail->queue[i]]++;
    if (assignment->converts_to && (unit->type + 1 == assignment->converts_to || ai->now >= assignment->cast_tick))
        assignment->converts_to = 0;
    if (assignment->converts_to && assignment->converts_to <= product_end(ai->rules))
        ai->census.coming[assignment->converts_to - 1]++;
}

/* Member by member, since a copy of the whole record would first wait for its narrow parts to reach memory. */
static inline void put_unit(ViewUnit *to, ViewUnit unit) {
    _Static_assert(offsetof(ViewUnit, turned) == 8 * sizeof(int32_t) + sizeof(void *) + 5, "every member is copied");
    to->id = unit.id;
    to->at = unit.at;
    to->health = unit.health;
    to->amount = unit.amount;
    to->unbuilt = unit.unbuilt;
    to->target = unit.target;
    to->row = unit.row;
    to->detail = unit.detail;
    to->type = unit.type;
    to->player = unit.player;
    to->order = unit.order;
    to->remembered = unit.remembered;
    to->turned = unit.turned;
}

/* Lists the units in sight in order of slot. The view is read in order of row, twice, since a large one is far too big
 * for the cache. In between, each slot gets its place. */
static void list_units_in_sight(Ai *ai, ListCache *cache) {
    Census *census = &ai->census;
    const ViewUnits *units = &ai->view->units;
    for (int32_t row = 0; row < units->count; row++) {
        int32_t slot = unit_slot(units->id[row]);
        List list = cached_list_for(ai, cache, units->type[row], units->player[row]);
        if (units->order[row] == ORDER_INSIDE) list = units->player[row] == ai->desc.player ? PASSENGERS : NO_LIST;
        census->list_of[slot] = (uint8_t)list;
        census->in_view[slot / 32] |= 1U << slot % 32;
    }
    AiUnits ignored = {&(ViewUnit){0}, 0};
    AiUnits *lists[] = {&ignored,           &census->workers,   &census->soldiers,
                        &census->buildings, &census->buildings, &census->passengers,
                        &census->allies,    &census->enemies,   &census->enemy_buildings,
                        &census->deposits};
    for (int32_t word = 0; word < (ai->view->capacity + 31) / 32; word++) {
        for (uint32_t bits = census->in_view[word]; bits; bits &= bits - 1) {
            int32_t slot = 32 * word + __builtin_ctz(bits);
            AiUnits *list = lists[census->list_of[slot]];
            census->entry_of[slot] = &list->items[list->count];
            list->count += list != &ignored;
            if (census->list_of[slot] == FARMS)
                census->deposits.items[census->deposits.count++] =
                    view_unit(ai->view, view_row_of_slot(ai->view, slot));
        }
        census->in_view[word] = 0;
    }
    for (int32_t row = 0; row < units->count; row++) {
        int32_t soon = unit_slot(units->id[int_min(row + 16, units->count - 1)]);
        int32_t later = unit_slot(units->id[int_min(row + 32, units->count - 1)]);
        __builtin_prefetch(&census->entry_of[later]);
        __builtin_prefetch(&ai->view->detail_of[later]);
        __builtin_prefetch(census->entry_of[soon], 1);
        __builtin_prefetch(&ai->view->details[ai->view->detail_of[soon]]);
        put_unit(census->entry_of[unit_slot(units->id[row])], view_unit(ai->view, row));
    }
}

static void list_remembered(Ai *ai, ListCache *cache) {
    const View *view = ai->view;
    for (int32_t i = 0; i < view->remembered_count; i++) {
        List list = cached_list_for(ai, cache, view->remembered[i].type, view->remembered[i].player);
        AiUnits *units = list == DEPOSITS ? &ai->census.deposits : &ai->census.enemy_buildings;
        if (list == DEPOSITS || list == ENEMY_BUILDINGS)
            put_unit(&units->items[units->count++], view_remembered_unit(view, i));
    }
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

    census->squads = 0;
    ListCache cache = {0};
    list_units_in_sight(ai, &cache);
    list_remembered(ai, &cache);
    const AiUnits own[] = {census->workers, census->soldiers, census->buildings, census->passengers};
    for (int i = 0; i < COUNT_OF(own); i++) FOR_UNITS(unit, own[i]) count_own(ai, unit);
    census->has_mobile_producer = false;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        List list = view->economy.owned[type] && ai->rules->types[type].makes.count
                        ? list_for(ai, type, ai->desc.player)
                        : NO_LIST;
        census->has_mobile_producer |= list == WORKERS || list == SOLDIERS;
    }
    for (int32_t i = 0; i < view->planned_count; i++)
        census->coming[view->planned[i].type] += view->planned[i].player == ai->desc.player;
    remember_enemies(ai);
}
