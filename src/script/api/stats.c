/* `units.stat`: a number of a unit, or of its weapon or ability, after upgrades and modifiers. */
#include "script/api/api.h"
#include "script/sandbox/budget.h"

#include <stddef.h>

/* What a stat belongs to, and so what the third argument names. */
typedef enum StatOwner { OF_UNIT, OF_WEAPON, OF_ABILITY, OF_POOL, OF_RESOURCE } StatOwner;

typedef struct ScriptStat {
    char name[NAME_SIZE];
    Stat stat;
    StatOwner owner;
    int32_t base_offset; /* in its owner's struct; RATE for one whose base is 100% */
    int32_t scale;
    int32_t least, most; /* the sim's bounds */
    bool needs_base;     /* a base of 0 stays 0 */
} ScriptStat;

enum { RATE = -1, AMOUNT = RULES_MAX_HEALTH };
#define PERCENT(owner) owner, RATE, 100, 0, 100 + RULES_MAX_PERCENT
#define UNIT(member) OF_UNIT, offsetof(UnitType, member)
#define WEAPON(member) OF_WEAPON, offsetof(Weapon, member)
#define ABILITY(member) OF_ABILITY, offsetof(Ability, member)

static const ScriptStat STATS[] = {
    {"accuracy", .stat = STAT_ACCURACY, WEAPON(accuracy_percent), 100, 0, 100},
    {"armour", .stat = STAT_ARMOUR, UNIT(armour), 1, -AMOUNT, AMOUNT},
    {"burst", .stat = STAT_BURST, WEAPON(burst), 1, 1, RULES_MAX_BURST},
    {"capacity", .stat = STAT_CAPACITY, UNIT(capacity), 1, 0, RULES_MAX_CAPACITY},
    {"cast_range", .stat = STAT_CAST_RANGE, ABILITY(range), FIXED_ONE, 0, RULES_MAX_CAST_RANGE},
    {"cooldown", .stat = STAT_COOLDOWN, ABILITY(price.ticks), TICKS_PER_SECOND, 0, RULES_MAX_RELOAD_TICKS},
    {"damage", .stat = STAT_DAMAGE, WEAPON(damage), 1, 0, INT32_MAX},
    {"damage_taken", .stat = STAT_DAMAGE_TAKEN, PERCENT(OF_UNIT)},
    {"fire_rate", .stat = STAT_FIRE_RATE, PERCENT(OF_WEAPON)},
    {"gather_rate", .stat = STAT_GATHER_RATE, PERCENT(OF_RESOURCE)},
    {"gives_supply", .stat = STAT_GIVES_SUPPLY, UNIT(supply_given), 1, 0, AMOUNT},
    {"health", .stat = STAT_HEALTH, UNIT(health), 1, 1, AMOUNT},
    {"min_range", .stat = STAT_MIN_RANGE, WEAPON(min_range), FIXED_ONE, 0, RULES_MAX_RANGE, .needs_base = true},
    {"pool_rate", .stat = STAT_POOL_RATE, OF_POOL, offsetof(Pool, rate), FIXED_ONE, INT32_MIN, INT32_MAX},
    {"power", .stat = STAT_POWER, PERCENT(OF_ABILITY)},
    {"range", .stat = STAT_RANGE, WEAPON(range), FIXED_ONE, 0, RULES_MAX_RANGE},
    {"sight", .stat = STAT_SIGHT, UNIT(sight), 1, 1, RULES_MAX_SIGHT},
    {"speed", .stat = STAT_SPEED, UNIT(speed), FIXED_ONE, 0, RULES_MAX_SPEED, .needs_base = true},
    {"splash", .stat = STAT_SPLASH, WEAPON(splash), FIXED_ONE, 0, RULES_MAX_SPLASH},
    {"supply", .stat = STAT_SUPPLY, UNIT(supply_used), 1, 0, AMOUNT},
    {"work_rate", .stat = STAT_WORK_RATE, PERCENT(OF_UNIT)},
};

NameList script_stats(void) {
    return NAMES_OF(STATS, COUNT_OF(STATS));
}

/* The weapon at `index` or else the first, if the unit's type or one of its modifiers has it. */
static const Weapon *weapon_of(lua_State *lua, int index, const ViewUnit *unit) {
    const Rules *rules = script_of(lua)->desc.rules;
    const Weapon *named =
        lua_isnoneornil(lua, index)
            ? NULL
            : &rules->weapons[argument_name(lua, index, NAMES_OF(rules->weapons, rules->weapon_count), "weapon")];
    for (int source = -1; source < unit->detail->modifier_count; source++) {
        Weapons weapons = source < 0 ? rules->types[unit->type].weapons
                                     : rules->modifiers[unit->detail->modifiers[source].index].weapons;
        for (int32_t i = 0; i < weapons.count; i++)
            if (!named || weapons.items[i] == named) return weapons.items[i];
    }
    return NULL;
}

static const Ability *ability_of(lua_State *lua, int index, const ViewUnit *unit) {
    const Rules *rules = script_of(lua)->desc.rules;
    const UnitType *type = &rules->types[unit->type];
    const Ability *named = &rules->abilities[argument_ability(lua, index)];
    for (int source = -1; source < unit->detail->modifier_count; source++) {
        Abilities abilities = source < 0 ? (Abilities){type->abilities, type->ability_count}
                                         : rules->modifiers[unit->detail->modifiers[source].index].abilities;
        for (int32_t i = 0; i < abilities.count; i++)
            if (abilities.items[i] == named) return named;
    }
    return NULL;
}

/* NULL when the owner's upgrades are hidden from the script. */
static const PlayerEconomy *known_economy(const Script *script, int player) {
    const ScriptCallbacks *callbacks = &script->desc.callbacks;
    if (script_directs(&script->desc)) return callbacks->economy(callbacks->self, player);
    return player == script->desc.player ? &script->view->economy : NULL;
}

int push_stat(lua_State *lua, const ViewUnit *unit) {
    enum { STAT = 2, PART, STEPS = 10 };
    const Script *script = script_of(lua);
    const Rules *rules = script->desc.rules;
    const UnitType *type = &rules->types[unit->type];
    const ScriptStat *row = &STATS[argument_name(lua, STAT, script_stats(), "stat")];
    const void *owner = type;
    const void *part = NULL;
    int32_t member = 0;
    switch (row->owner) {
    case OF_UNIT: break;
    case OF_WEAPON: owner = part = weapon_of(lua, PART, unit); break;
    case OF_ABILITY: owner = part = ability_of(lua, PART, unit); break;
    case OF_RESOURCE: member = argument_resource(lua, PART); break;
    case OF_POOL:
        member = argument_pool(lua, PART);
        owner = view_pool(unit->detail, member) ? &rules->pools[member] : NULL;
        break;
    }
    if (!owner) return 0;
    budget_charge(lua, STEPS);
    int32_t base = 100;
    if (row->base_offset != RATE) memcpy(&base, (const char *)owner + row->base_offset, sizeof base);
    Change change = view_change(rules, known_economy(script, unit->player), type, unit->detail,
                                (Stat)((int32_t)row->stat + member), part);
    int32_t value = row->needs_base && !base ? 0 : int_clamp(change_apply(change, base), row->least, row->most);
    /* A view shows the greatest health of an enemy too. */
    push_ratio(lua, row->stat == STAT_HEALTH ? view_max_health(unit->detail, type) : value, row->scale);
    return 1;
}
