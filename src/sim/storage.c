#include "sim/storage.h"

#include "sim/combat/combat.h"
#include "sim/orders.h"
#include "sim/persist/tables.h"
#include "sim/units.h"
#include "sim/vision/vision.h"

enum {
    MAX_SHOTS = 8 * MAX_UNITS,
    FEWEST_SHOTS_FOR_A_UNIT = 2,
    QUEUED_ORDERS_FOR_A_UNIT = 8,
    SPARE_ORDERS = 16384,
    DELAYS_FOR_A_UNIT = 2,
    SPARE_DELAYS = 4096,
    SPARE = 64, /* shots and move groups, which outlast their units */
};

/* Every upgrade and modifier that could raise a stat, all at once. */
static Change best_change(const Rules *rules, Stat stat) {
    Change best = {0};
    for (int32_t i = 0; i < rules->upgrade_count + rules->modifier_count; i++) {
        const Modifier *modifier = i < rules->upgrade_count ? NULL : &rules->modifiers[i - rules->upgrade_count];
        Change change = (modifier ? &modifier->boost : &rules->upgrades[i].boost)->of[stat];
        best = change_add(best, (Change){int_max(change.add, 0), int_max(change.percent, 0)},
                          modifier ? modifier->max_stacks : 1);
    }
    return best;
}

/* The most shots that any one unit of these rules can have in flight. */
static int32_t shots_for_a_unit(const Rules *rules) {
    Fixed widest = 0;
    int32_t weapons = rules->uses.granted_weapons ? RULES_MAX_WEAPONS_OF_A_UNIT : 1;
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        widest = int_max(widest, type->radius);
        weapons = int_max(weapons, type->weapons.count);
    }
    Change range = best_change(rules, STAT_RANGE);
    Change burst = best_change(rules, STAT_BURST);
    int32_t fire_rate = change_apply(best_change(rules, STAT_FIRE_RATE), 100);
    int32_t most = FEWEST_SHOTS_FOR_A_UNIT;
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++) {
        Fixed farthest = int_min(change_apply(range, weapon->range), RULES_MAX_RANGE) + 2 * widest;
        int32_t bursts = weapon_flight_ticks(weapon, farthest) / weapon_reload_ticks(weapon, fire_rate) + 1;
        most = int_max(most, bursts * int_min(change_apply(burst, weapon->burst), RULES_MAX_BURST));
    }
    return most * weapons;
}

/* How many move groups the players share in proportion to their slots. */
static int32_t shared_move_groups(const World *world) {
    return int_min(world->capacity, MAX_MOVE_GROUPS - 1 - PLAYER_NUMBERS * SPARE);
}

static int32_t move_group_room(const World *world) {
    return shared_move_groups(world) + 1 + PLAYER_NUMBERS * SPARE;
}

/* A page, with a record for each slot, for each modifier that UnitStatus has no place for. Many modifiers in a
 * large match get fewer, which would otherwise reserve gigabytes. */
static int32_t extra_modifier_room(const World *world) {
    enum { MOST_RECORDS = 1 << 23, FEWEST_PAGES = 32 - MODIFIERS_IN_STATUS };
    int32_t most = int_clamp(MOST_RECORDS / int_max(world->capacity, 1), FEWEST_PAGES,
                             RULES_MAX_MODIFIERS_ON_A_UNIT - MODIFIERS_IN_STATUS);
    return int_clamp(world->rules->modifier_count - MODIFIERS_IN_STATUS, 0, most) * world->capacity;
}

static int32_t last_seen_room(const World *world) {
    for (int32_t type = 0; type < world->rules->type_count; type++)
        if (world->rules->types[type].footprint) return last_seen_capacity(world);
    return 0;
}

/* Returns the sums over all players. */
static Quotas set_quotas(World *world) {
    int32_t shots = int_min(shots_for_a_unit(world->rules), MAX_SHOTS / int_max(world->capacity, 1));
    Quotas sums = {0};
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        int32_t slots = world_slots_of(world, player);
        if (!slots) continue;
        Quotas *quotas = &world->quotas[player];
        sums.shots.limit += quotas->shots.limit = shots * slots + SPARE;
        sums.orders.limit += quotas->orders.limit =
            int_min(MAX_QUEUED_ORDERS * slots, QUEUED_ORDERS_FOR_A_UNIT * slots + SPARE_ORDERS);
        sums.delays.limit += quotas->delays.limit =
            world->rules->uses.delays ? DELAYS_FOR_A_UNIT * slots + SPARE_DELAYS : 0;
        quotas->move_groups.limit = (int32_t)((int64_t)shared_move_groups(world) * slots / world->capacity) + SPARE;
    }
    return sums;
}

/* 0 for a list that is missing, or longer than any world's, which is then refused when it is read. */
static int32_t stored_length(const StateTable *table, Bytes snapshot_entries) {
    int64_t count = state_stored_count(table, snapshot_entries);
    return count > 0 && count <= INT32_MAX / 2 ? (int32_t)count : 0;
}

void storage_init(World *world, Bytes snapshot_entries) {
    const Quotas limits = set_quotas(world);
    WorldTables tables;
    tables_list(world, &tables);
#define MAKE_BY_SLOT(member, Type, ...) world->member = ARENA_ARRAY(&world->arena, Type, world->capacity);
#define MAKE_LIST(member, Type, FIELDS, name, count, capacity, room)                   \
    {                                                                                  \
        int32_t stored = stored_length(&tables.all[TABLE_##member], snapshot_entries); \
        (void)stored;                                                                  \
        world->capacity = (room);                                                      \
        world->member = ARENA_ARRAY(&world->arena, Type, world->capacity);             \
    }
    SLOT_TABLES(MAKE_BY_SLOT)
    LIST_TABLES(MAKE_LIST)
    world->order_count = world->move_group_count = 1;
}

void storage_clear_slot(World *world, int32_t slot) {
#define CLEAR_RECORD(member, Type, FIELDS, name, used) \
    if (used) memset(&world->member[slot], 0, sizeof(Type));
    SLOT_TABLES(CLEAR_RECORD)
    for (int pool = 0; pool < world->rules->pool_count; pool++)
        world->pools[(ptrdiff_t)slot * world->rules->pool_count + pool] = 0;
}

void storage_count(World *world) {
    Quotas *quotas = world->quotas;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        quotas[player].shots.used = quotas[player].orders.used = quotas[player].move_groups.used =
            quotas[player].delays.used = 0;
    for (int32_t i = 0; i < world->delayed_count; i++) quotas[world->delayed[i].player].delays.used++;
    for (int32_t i = 0; i < world->shot_count; i++) quotas[world->shots[i].player].shots.used++;
    for (int32_t i = 0; i < world->move_group_count; i++)
        if (world->move_groups[i].layer) quotas[world->move_groups[i].player].move_groups.used++;
    for (int32_t row = 0; row < world->units.row_count; row++)
        for (int32_t entry = unit_order(world, row)->next; entry; entry = world->orders[entry].next)
            quotas[unit_player(world, row)].orders.used++;
}
