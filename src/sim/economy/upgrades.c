/* A player's upgrades, faction and options, and the stats that they give its units. */
#include "sim/economy/economy.h"

#include "sim/mechanics/stats.h"
#include "sim/movement/terrain_speeds.h"

#include <string.h>

/* The grid keeps some sizes of unit further from a wall than their radius, and they must still be able to strike it. */
Fixed type_wall_range(const UnitType *type, Fixed range) {
    if (type->footprint) return range - type->radius;
    Fixed nearest = nav_wall_margin(type->radius) + (nav_size_for(type->radius) - 1) * FIXED_HALF;
    return int_max(range, nearest + FIXED_ONE / 16);
}

static Fixed longest_range(const World *world, int player, const UnitType *type) {
    Fixed longest = 0;
    for (int32_t i = 0; i < type->weapons.count; i++) {
        Fixed range = change_apply(type_change(world, player, type, STAT_RANGE), type->weapons.items[i]->range);
        longest = int_max(longest, int_min(range, RULES_MAX_RANGE));
    }
    return longest;
}

static void fill_type_words(World *world, int player) {
    for (const UnitType *type = world->rules->types; type < world->rules->types + world->rules->type_count; type++) {
        int32_t kind = field_of(unit_body(world, type->index, player), BODY_KIND);
        int32_t *words = &world->units.types[(ptrdiff_t)kind * TYPE_WORDS];
        words[TYPE_RANGE] = type->radius + longest_range(world, player, type);
        words[TYPE_HALF_WIDTH] = type->footprint_width * FIXED_HALF;
        words[TYPE_HALF_DEPTH] = type->footprint_depth * FIXED_HALF;
        words[TYPE_WALL_RANGE] = type_wall_range(type, words[TYPE_RANGE]);
        words[TYPE_SIGHT] =
            int_clamp(change_apply(type_change(world, player, type, STAT_SIGHT), type->sight), 1, RULES_MAX_SIGHT) *
            FIXED_ONE;
        words[TYPE_LEASH] = type->leash;
        words[TYPE_LAYER] = type_layer(type);
        words[TYPE_WALL_MARGIN] = nav_wall_margin(type->radius);
        words[TYPE_STIFFNESS] = 64 * FIXED_ONE / (type->radius * 2 / 3);
        words[TYPE_SPARES] = spared_by(type->is_picky ? 0 : type->hits);
        terrain_speeds_of(type, words + TYPE_TERRAIN_SPEEDS);
    }
}

static void add_boost(World *world, int player, const Upgrade *upgrade) {
    const Rules *rules = world->rules;
    for (int stat = 0; stat < STAT_COUNT && !upgrade->boost_only.count; stat++)
        for (int32_t type = 0; type < rules->type_count && !change_is_none(upgrade->boost.of[stat]); type++) {
            Change *sum = &world->boosts[player][type].of[stat];
            if (condition_must_fit(upgrade->affects, &rules->types[type]))
                *sum = change_add(*sum, upgrade->boost.of[stat], 1);
        }
}

static void choose(uint32_t *researched, int32_t first, int32_t count, int32_t choice) {
    for (int32_t i = 0; i < count; i++)
        if (bits_have(researched, first + i)) return;
    if (count) bits_put(researched, first + (choice < count ? choice : 0));
}

void player_choose(World *world, int player, int32_t faction, const uint8_t choices[RULES_MAX_OPTIONS]) {
    const Rules *rules = world->rules;
    uint32_t *researched = world->economies[player].researched;
    if (player != NEUTRAL) choose(researched, rules->first_faction, rules->faction_count, faction);
    for (int32_t i = 0; i < rules->option_count; i++)
        choose(researched, rules->options[i].first_upgrade, rules->options[i].choice_count, choices[i]);
}

void player_apply_upgrades(World *world, int player) {
    const Rules *rules = world->rules;
    if (rules->upgrade_count && world_slots_of(world, player)) {
        memset(world->boosts[player], 0, (size_t)rules->type_count * sizeof(Boost));
        for (int32_t i = 0; i < rules->upgrade_count; i++)
            if (bits_have(world->economies[player].researched, i)) add_boost(world, player, &rules->upgrades[i]);
    }
    fill_type_words(world, player);
}

static bool changes_purchases(const Upgrade *upgrade) {
    for (int stat = STAT_BATCH; stat < STAT_GATHER_RATE; stat++)
        if (!change_is_none(upgrade->boost.of[stat])) return true;
    return false;
}

static void count_all(World *world, int player, int sign) {
    for (int32_t slot = world->first_slot[player]; slot < world->first_slot[player + 1]; slot++) {
        int32_t row = world->units.row_of[slot];
        if (row < 0) continue;
        player_count_unit(world, row, sign);
        production_count(world, row, sign, true);
    }
}

/* What the player has paid for is settled at the new price, so that no refund can differ from its payment. */
bool player_gain_upgrade(World *world, int player, int32_t upgrade) {
    const Upgrade *gained = &world->rules->upgrades[upgrade];
    if (bits_have(world->economies[player].researched, upgrade)) return false;
    if (changes_purchases(gained)) count_all(world, player, -1);
    bits_put(world->economies[player].researched, upgrade);
    add_boost(world, player, gained);
    fill_type_words(world, player);
    if (changes_purchases(gained)) count_all(world, player, 1);
    for (int32_t slot = world->first_slot[player]; slot < world->first_slot[player + 1]; slot++) {
        int32_t row = world->units.row_of[slot];
        if (row >= 0 && condition_must_fit(gained->affects, unit_type(world, row))) unit_refresh(world, row);
    }
    return true;
}

void players_gain_automatic_upgrades(World *world) {
    const Rules *rules = world->rules;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        for (int32_t i = 0; i < rules->first_faction && world_slots_of(world, player); i++) {
            const Upgrade *upgrade = &rules->upgrades[i];
            if (upgrade->automatic && !bits_have(world->economies[player].researched, i) &&
                !economy_can_pay(&world->economies[player], &(Price){.condition = upgrade->price.condition}).refusal)
                player_gain_upgrade(world, player, i);
        }
}
