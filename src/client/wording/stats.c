/* Puts changes to stats into words. */
#include "client/wording/wording.h"

#include <math.h>

typedef struct StatName {
    const char *english;
    int32_t scale; /* what a whole one is stored as */
} StatName;

static const StatName STATS[STAT_PRICE] = {
    [STAT_HEALTH] = {TR_LATER("health"), 1},
    [STAT_ARMOUR] = {TR_LATER("armour"), 1},
    [STAT_DAMAGE_TAKEN] = {TR_LATER("damage taken"), 1},
    [STAT_SPEED] = {TR_LATER("speed"), FIXED_ONE},
    [STAT_SIGHT] = {TR_LATER("sight"), 1},
    [STAT_CAPACITY] = {TR_LATER("room for cargo"), 1},
    [STAT_LOAD] = {TR_LATER("load"), 1},
    [STAT_WORK_RATE] = {TR_LATER("work rate"), 1},
    [STAT_DAMAGE] = {TR_LATER("damage"), 1},
    [STAT_FIRE_RATE] = {TR_LATER("rate of fire"), 1},
    [STAT_RANGE] = {TR_LATER("range"), FIXED_ONE},
    [STAT_MIN_RANGE] = {TR_LATER("minimum range"), FIXED_ONE},
    [STAT_SPLASH] = {TR_LATER("splash"), FIXED_ONE},
    [STAT_ACCURACY] = {TR_LATER("accuracy"), 1},
    [STAT_BURST] = {TR_LATER("shots in a burst"), 1},
    [STAT_POWER] = {TR_LATER("power of abilities"), 1},
    [STAT_COOLDOWN] = {TR_LATER("cooldown"), TICKS_PER_SECOND},
    [STAT_CAST_RANGE] = {TR_LATER("range of abilities"), FIXED_ONE},
    [STAT_BUILD_TIME] = {TR_LATER("build time"), TICKS_PER_SECOND},
    [STAT_BATCH] = {TR_LATER("units for each purchase"), 1},
    [STAT_SUPPLY] = {TR_LATER("supply used"), 1},
    [STAT_GIVES_SUPPLY] = {TR_LATER("supply given"), 1},
};

typedef enum Members { OF_RESOURCES, OF_POOLS, OF_DAMAGE_TYPES } Members;

/* A stat that has a number for each resource, pool or damage type. */
static const struct Family {
    Stat first;
    Members members;
    const char *of_one, *of_all;
    int32_t scale;
} FAMILIES[] = {
    {STAT_PRICE, OF_RESOURCES, TR_LATER("{1} cost"), TR_LATER("cost"), 1},
    {STAT_GATHER_RATE, OF_RESOURCES, TR_LATER("{1} gathering"), TR_LATER("gathering"), 1},
    {STAT_POOL_MAX, OF_POOLS, TR_LATER("max {1}"), NULL, 1},
    {STAT_POOL_RATE, OF_POOLS, TR_LATER("{1} a second"), NULL, FIXED_ONE},
    {STAT_RESISTS, OF_DAMAGE_TYPES, TR_LATER("resistance to {1}"), TR_LATER("resistance"), 1},
};

static Words say_signed(Ui *ui, double number) {
    return words_figures(ui, "%s%.9g", number < 0 ? "−" : "+", round(100 * fabs(number)) / 100);
}

Words wording_change(Ui *ui, Change change, int32_t scale) {
    Words added = say_signed(ui, (double)change.add / scale);
    if (scale == TICKS_PER_SECOND) added = TR(ui, "{1} s", added);
    if (!change.percent) return added;
    Words percent = TR(ui, "{1}%", say_signed(ui, change.percent));
    return change.add ? TR(ui, "{1} and {2}", added, percent) : percent;
}

static Words add_change(Ui *ui, Words list, Words name, Change change, int32_t scale) {
    return wording_append(ui, list, TR(ui, "{1} {2}", name, wording_change(ui, change, scale)));
}

static Words member_name(const Wording *wording, Members members, int32_t index) {
    const Rules *rules = wording->rules;
    if (members == OF_DAMAGE_TYPES) return words_translate(wording->ui, rules->damage_types[index]);
    return wording_title(wording, members == OF_POOLS ? rules->pools[index].label : rules->resources[index].label);
}

static Words add_family(const Wording *wording, Words list, const struct Family *family, const Change *of) {
    Ui *ui = wording->ui;
    const Rules *rules = wording->rules;
    int32_t count =
        (const int32_t[]){rules->resource_count, rules->pool_count, rules->damage_type_count}[family->members];
    bool alike = family->of_all && count > 1 && !change_is_none(of[0]);
    for (int32_t i = 1; i < count; i++) alike &= of[i].add == of[0].add && of[i].percent == of[0].percent;
    if (alike) return add_change(ui, list, words_translate(ui, family->of_all), of[0], family->scale);
    for (int32_t i = 0; i < count; i++) {
        if (change_is_none(of[i])) continue;
        Words name = words_fill(ui, words_translate(ui, family->of_one),
                                (const Words[]){member_name(wording, family->members, i), {0}});
        list = add_change(ui, list, name, of[i], family->scale);
    }
    return list;
}

static Words say_parts(const Wording *wording, Parts parts) {
    const Rules *rules = wording->rules;
    Words list = {0};
    for (int32_t i = 0; i < int_min(parts.count, MAX_WORDED_TESTS); i++) {
        Label label = {"", ""};
        for (int32_t j = 0; j < rules->weapon_count; j++)
            if (parts.items[i] == &rules->weapons[j]) label = rules->weapons[j].label;
        for (int32_t j = 0; j < rules->ability_count; j++)
            if (parts.items[i] == &rules->abilities[j]) label = rules->abilities[j].label;
        for (int32_t j = 0; j < rules->upgrade_count; j++)
            if (parts.items[i] == &rules->upgrades[j]) label = rules->upgrades[j].label;
        list = wording_append(wording->ui, list, wording_title(wording, label));
    }
    return list;
}

Words wording_boost(const Wording *wording, const Boost *boost, Parts only) {
    Ui *ui = wording->ui;
    Words list = {0};
    for (int stat = 0; stat < COUNT_OF(STATS); stat++)
        if (!change_is_none(boost->of[stat]))
            list = add_change(ui, list, words_translate(ui, STATS[stat].english), boost->of[stat], STATS[stat].scale);
    for (const struct Family *family = FAMILIES; family < FAMILIES + COUNT_OF(FAMILIES); family++)
        list = add_family(wording, list, family, boost->of + family->first);
    return list.utf8 && only.count ? TR(ui, "{1} (only {2})", list, say_parts(wording, only)) : list;
}
