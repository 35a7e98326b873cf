/* Puts whole sections of the rules into sentences: abilities, weapons, modifiers, upgrades and units. */
#include "client/wording/wording.h"

#include "render/effects/effect_bindings.h"

/* {1} is what the ability does, {2} its cooldown and {3} its `when`. */
static const struct {
    const char *english;
    bool has_target;
} TRIGGERS[] = {
    [TRIGGER_CAST] = {"{1}", false},
    [TRIGGER_PULSE] = {TR_LATER("every {2}: {1}"), false},
    [TRIGGER_DEATH] = {TR_LATER("when it dies: {1}"), false},
    [TRIGGER_TOGGLE] = {TR_LATER("when switched on: {1}"), false},
    [TRIGGER_HIT] = {TR_LATER("when it hits: {1}"), true},
    [TRIGGER_HURT] = {TR_LATER("when it is hit: {1}"), true},
    [TRIGGER_KILL] = {TR_LATER("when it kills: {1}"), true},
    [TRIGGER_FIRE] = {TR_LATER("when it fires: {1}"), true},
    [TRIGGER_FINISHED] = {TR_LATER("when it is finished: {1}"), false},
    [TRIGGER_CONDITION] = {TR_LATER("as soon as {3}: {1}"), false},
    [TRIGGER_LOAD] = {TR_LATER("when a unit enters: {1}"), true},
    [TRIGGER_RUN] = {"{1}", true},
};

/* Zeroed if `what` is. */
static Words headed(Ui *ui, Words heading, Words what) {
    return what.utf8 ? TR(ui, "{1}: {2}", heading, what) : what;
}

static Words add_flags(Ui *ui, Words list, uint32_t flags) {
    for (; flags; flags &= flags - 1) list = wording_append(ui, list, wording_flag(ui, flags & -flags));
    return list;
}

/* ---- Modifiers ---- */

static Words say_grants(const Wording *wording, const Modifier *modifier) {
    Ui *ui = wording->ui;
    Words list = {0};
    for (int32_t i = 0; i < modifier->weapons.count; i++)
        list = wording_append(ui, list, wording_title(wording, modifier->weapons.items[i]->label));
    for (int32_t i = 0; i < modifier->abilities.count; i++)
        list = wording_append(ui, list, wording_title(wording, modifier->abilities.items[i]->label));
    return list.utf8 ? TR(ui, "gains {1}", list) : list;
}

/* Zeroed for one that is only a mark. */
static Words say_modifier(const Wording *wording, const Modifier *modifier) {
    Ui *ui = wording->ui;
    Words list = add_flags(ui, wording_boost(wording, &modifier->boost, modifier->boost_only), modifier->flags);
    if (modifier->health_per_second)
        list = wording_append(
            ui, list,
            TR(ui, "health {1} a second", wording_change(ui, (Change){.add = modifier->health_per_second}, 1)));
    for (int32_t tag = ENGINE_TAG_COUNT; tag < wording->rules->tag_count; tag++)
        if (tags_have(&modifier->tags, tag))
            list = wording_append(ui, list, TR(ui, "counts as {1}", words_translate(ui, wording->rules->tags[tag])));
    list = wording_append(ui, list, say_grants(wording, modifier));
    Roles roles = {TR(ui, "whoever applied it"), TR(ui, "the unit")};
    const Words more[] = {headed(ui, TR(ui, "every {1}", wording_seconds(ui, modifier->period_ticks)),
                                 wording_actions(wording, modifier->on_pulse, roles)),
                          headed(ui, TR(ui, "when it wears off"), wording_actions(wording, modifier->on_end, roles)),
                          headed(ui, TR(ui, "if the unit dies"), wording_actions(wording, modifier->on_death, roles))};
    for (int i = 0; i < COUNT_OF(more); i++)
        if (more[i].utf8) list = list.utf8 ? TR(ui, "{1}; {2}", list, more[i]) : more[i];
    return list;
}

/* How long it lasts, and how often it adds up. Zeroed if there is nothing to tell. */
static Words say_terms(const Wording *wording, const Modifier *modifier, bool is_held) {
    Ui *ui = wording->ui;
    Words list = modifier->ticks && !is_held ? wording_seconds(ui, modifier->ticks) : (Words){0};
    if (modifier->held_while)
        list = wording_append(ui, list, TR(ui, "while {1}", wording_condition(wording, modifier->held_while)));
    if (modifier->max_stacks > 1)
        list = wording_append(ui, list, TR(ui, "up to {1} times", words_number(ui, modifier->max_stacks)));
    return list;
}

/* "Burning (4 s): health −3 a second". A held modifier lasts for as long as its unit keeps it. */
static void add_modifier(const Wording *wording, const Modifier *modifier, bool is_held, Sentences *sentences) {
    Ui *ui = wording->ui;
    Words terms = say_terms(wording, modifier, is_held);
    Words title = wording_title(wording, modifier->label);
    sentences_add(sentences, ui,
                  headed(ui, terms.utf8 ? TR(ui, "{1} ({2})", title, terms) : title, say_modifier(wording, modifier)));
}

enum { MAX_MENTIONS = 4 };

/* The modifiers that some lists apply, and the weapons that they fire, each once. */
typedef struct Mentions {
    const Action *items[MAX_MENTIONS];
    int count;
} Mentions;

static void note_mention(const Action *action, void *context) {
    Mentions *mentions = context;
    if ((action->kind != ACTION_APPLY && action->kind != ACTION_FIRE) || mentions->count == MAX_MENTIONS) return;
    for (int i = 0; i < mentions->count; i++)
        if (mentions->items[i]->kind == action->kind && mentions->items[i]->subject == action->subject) return;
    mentions->items[mentions->count++] = action;
}

static Words say_weapon(const Wording *wording, const Weapon *weapon);

static void add_mentions(const Wording *wording, const Action *list, const Action *more, Sentences *sentences) {
    const Rules *rules = wording->rules;
    Mentions mentions = {0};
    actions_visit(list, note_mention, &mentions);
    actions_visit(more, note_mention, &mentions);
    for (int i = 0; i < mentions.count; i++)
        if (mentions.items[i]->kind == ACTION_APPLY)
            add_modifier(wording, &rules->modifiers[mentions.items[i]->subject], false, sentences);
        else
            sentences_add(sentences, wording->ui, say_weapon(wording, &rules->weapons[mentions.items[i]->subject]));
}

void wording_modifier(const Wording *wording, const Modifier *modifier, Sentences *sentences) {
    Ui *ui = wording->ui;
    sentences_add(sentences, ui, say_modifier(wording, modifier));
    sentences_add(sentences, ui, say_terms(wording, modifier, true));
    add_mentions(wording, modifier->on_pulse, modifier->on_end, sentences);
}

/* ---- Abilities ---- */

static Words say_ability(const Wording *wording, const Ability *ability) {
    Ui *ui = wording->ui;
    Roles roles = {TR(ui, "itself"), TR(ui, "itself")};
    bool is_aimed_at_unit = ability->trigger == TRIGGER_CAST && ability->targets;
    if (is_aimed_at_unit || TRIGGERS[ability->trigger].has_target) roles.target = TR(ui, "the target");
    if (ability->trigger == TRIGGER_HURT) roles.target = TR(ui, "the attacker");
    Words does = wording_actions(wording, ability->actions, roles);
    if (!does.utf8) return does;
    const Words values[] = {
        does, wording_seconds(ui, ability->price.ticks), wording_condition(wording, ability->when), {0}};
    return words_fill(ui, words_translate(ui, TRIGGERS[ability->trigger].english), values);
}

static Words say_cost(const Wording *wording, const Price *price) {
    Ui *ui = wording->ui;
    const Rules *rules = wording->rules;
    Words list = {0};
    for (int32_t i = 0; i < rules->resource_count + rules->pool_count; i++) {
        int32_t pool = i - rules->resource_count;
        int32_t cost = pool < 0 ? price->cost[i] : price->pool_cost[pool];
        Label label = pool < 0 ? rules->resources[i].label : rules->pools[pool].label;
        if (cost)
            list = wording_append(ui, list, TR(ui, "{1} {2}", words_number(ui, cost), wording_title(wording, label)));
    }
    return list.utf8 ? TR(ui, "costs {1}", list) : list;
}

/* A button shows its price in figures, so only the other abilities have theirs worded. */
void wording_ability(const Wording *wording, const Ability *ability, Sentences *sentences) {
    Ui *ui = wording->ui;
    sentences_add(sentences, ui, say_ability(wording, ability));
    if (ability->trigger == TRIGGER_TOGGLE) add_modifier(wording, ability->applies, true, sentences);
    add_mentions(wording, ability->actions, NULL, sentences);
    if (ability->targets)
        sentences_add(sentences, ui, TR(ui, "targets: {1}", wording_units(wording, ability->targets)));
    if (ability->when && ability->trigger != TRIGGER_CONDITION)
        sentences_add(sentences, ui, TR(ui, "only while {1}", wording_condition(wording, ability->when)));
    Words terms = ability_has_button(ability) ? (Words){0} : say_cost(wording, &ability->price);
    if (ability->trigger > TRIGGER_TOGGLE && ability->price.ticks)
        terms = wording_append(ui, terms, TR(ui, "at most every {1}", wording_seconds(ui, ability->price.ticks)));
    if (ability->trigger == TRIGGER_CAST && ability->range)
        terms = wording_append(ui, terms,
                               ability->range == RULES_MAX_CAST_RANGE
                                   ? TR(ui, "any range")
                                   : TR(ui, "range {1}", wording_fixed(ui, ability->range)));
    if (ability->windup_ticks)
        terms = wording_append(ui, terms, TR(ui, "takes {1} to start", wording_seconds(ui, ability->windup_ticks)));
    if (ability->repeats) terms = wording_append(ui, terms, TR(ui, "goes on until stopped"));
    sentences_add(sentences, ui, terms);
}

/* ---- Weapons ---- */

static Words say_weapon(const Wording *wording, const Weapon *weapon) {
    Ui *ui = wording->ui;
    Words amount = words_number(ui, weapon->damage);
    if (weapon->burst > 1) amount = TR(ui, "{1} × {2}", words_number(ui, weapon->burst), amount);
    Words noun = weapon->damage_type == NO_DAMAGE_TYPE
                     ? TR(ui, "damage")
                     : TR(ui, "{1} damage", words_translate(ui, wording->rules->damage_types[weapon->damage_type]));
    Words list = TR(ui, "{1} {2} every {3}", amount, noun, wording_seconds(ui, weapon->reload_ticks));
    Words range = wording_fixed(ui, weapon->range);
    if (weapon->min_range) range = TR(ui, "{1}–{2}", wording_fixed(ui, weapon->min_range), range);
    list = wording_append(ui, list, weapon->range <= ARMS_REACH ? TR(ui, "melee") : TR(ui, "range {1}", range));
    if (weapon->splash) list = wording_append(ui, list, TR(ui, "splash {1}", wording_fixed(ui, weapon->splash)));
    bool hits_all = true;
    for (int32_t type = 0; type < wording->rules->type_count; type++)
        hits_all &= condition_must_fit(weapon->targets, &wording->rules->types[type]);
    if (!hits_all)
        list = wording_append(ui, list, TR(ui, "only against {1}", wording_condition(wording, weapon->targets)));
    return headed(ui, wording_title(wording, weapon->label), list);
}

static Words say_handling(const Wording *wording, const Weapon *weapon) {
    Ui *ui = wording->ui;
    Words list = say_cost(wording, &weapon->price);
    if (weapon->accuracy_percent < 100)
        list = wording_append(ui, list, TR(ui, "hits {1}% of the time", words_number(ui, weapon->accuracy_percent)));
    if (weapon->spread)
        list = wording_append(ui, list, TR(ui, "strays by up to {1}", wording_fixed(ui, weapon->spread)));
    if (weapon->windup_ticks)
        list = wording_append(ui, list, TR(ui, "takes {1} to start", wording_seconds(ui, weapon->windup_ticks)));
    if (weapon->splash && weapon->falloff_percent)
        list = wording_append(ui, list, TR(ui, "{1}% weaker at the edge", words_number(ui, weapon->falloff_percent)));
    if (weapon->splash && weapon->friendly_fire) list = wording_append(ui, list, TR(ui, "hurts friends too"));
    if (weapon->fires_moving) list = wording_append(ui, list, TR(ui, "fires on the move"));
    if (weapon->usable_while)
        list = wording_append(ui, list, TR(ui, "only while {1}", wording_condition(wording, weapon->usable_while)));
    return list;
}

void wording_weapon(const Wording *wording, const Weapon *weapon, Sentences *sentences) {
    enum { MAX_WORDED_ROWS = 6 };
    Ui *ui = wording->ui;
    sentences_add(sentences, ui, say_weapon(wording, weapon));
    Words bonuses = {0};
    for (int32_t i = 0; i < int_min(weapon->against.count, MAX_WORDED_ROWS); i++) {
        const TargetRow *row = &weapon->against.rows[i];
        bonuses = wording_append(
            ui, bonuses,
            TR(ui, "{1} against {2}", wording_change(ui, row->damage, 1), wording_condition(wording, row->condition)));
    }
    sentences_add(sentences, ui, bonuses);
    sentences_add(sentences, ui, say_handling(wording, weapon));
    Roles roles = {TR(ui, "itself"), TR(ui, "the target")};
    sentences_add(sentences, ui, headed(ui, TR(ui, "on a hit"), wording_actions(wording, weapon->on_hit, roles)));
    sentences_add(sentences, ui,
                  headed(ui, TR(ui, "where it lands"), wording_actions(wording, weapon->on_impact, roles)));
    add_mentions(wording, weapon->on_hit, weapon->on_impact, sentences);
}

/* ---- Upgrades and units ---- */

void wording_upgrade(const Wording *wording, const Upgrade *upgrade, Sentences *sentences) {
    Ui *ui = wording->ui;
    Words boost = wording_boost(wording, &upgrade->boost, upgrade->boost_only);
    sentences_add(sentences, ui, boost);
    if (boost.utf8 && upgrade->affects)
        sentences_add(sentences, ui, TR(ui, "affects: {1}", wording_condition(wording, upgrade->affects)));
    const Rules *rules = wording->rules;
    Words unlocked = {0};
    int count = 0;
    FOR_PRODUCTS (product, rules)
        if (products_include(product_price(rules, product)->prerequisites,
                             FIRST_UPGRADE + (Product)(upgrade - rules->upgrades)) &&
            count++ < MAX_WORDED_TESTS)
            unlocked = wording_append(ui, unlocked, wording_title(wording, product_label(rules, product)));
    sentences_add(sentences, ui, headed(ui, TR(ui, "needed for"), unlocked));
}

void wording_unit(const Wording *wording, const UnitType *type, Sentences *sentences) {
    Ui *ui = wording->ui;
    const Rules *rules = wording->rules;
    Words body = TR(ui, "{1} {2}", words_number(ui, type->health), TR(ui, "health"));
    if (type->armour)
        body = wording_append(ui, body, TR(ui, "{1} {2}", words_number(ui, type->armour), TR(ui, "armour")));
    for (int32_t pool = 0; pool < rules->pool_count; pool++)
        if (type->pool_max[pool] && rules->pools[pool].style != POOL_HIDDEN)
            body = wording_append(ui, body,
                                  TR(ui, "{1} {2}", words_number(ui, type->pool_max[pool]),
                                     wording_title(wording, rules->pools[pool].label)));
    if (type->capacity) body = wording_append(ui, body, TR(ui, "room for {1}", words_number(ui, type->capacity)));
    sentences_add(sentences, ui, add_flags(ui, body, type->flags));
    for (int32_t i = 0; i < type->weapons.count; i++)
        sentences_add(sentences, ui, say_weapon(wording, type->weapons.items[i]));
    Words abilities = {0};
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i]->trigger != TRIGGER_RUN)
            abilities = wording_append(ui, abilities, wording_title(wording, type->abilities[i]->label));
    sentences_add(sentences, ui, headed(ui, TR(ui, "abilities"), abilities));
    if (type->site) sentences_add(sentences, ui, TR(ui, "must stand {1}", wording_condition(wording, type->site)));
}
