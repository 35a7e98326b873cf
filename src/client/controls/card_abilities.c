#include "client/controls/card_abilities.h"

#include "view/rule_queries.h"

/* One ability, over all the units that have it. */
typedef struct Tally {
    int32_t index; /* in Rules.abilities */
    int32_t count, on_count;
    const ViewAbility *readiest;
    int32_t readiest_row;
} Tally;

typedef struct Tallies {
    Tally items[MAX_ABILITY_BUTTONS];
    int count, own_count;
} Tallies;

/* Granted abilities are kept in the rules' order, since the order of rows changes with every tick. NULL when full. */
static Tally *tally_of(Tallies *tallies, int32_t index) {
    for (Tally *tally = tallies->items; tally < tallies->items + tallies->count; tally++)
        if (tally->index == index) return tally;
    if (tallies->count == MAX_ABILITY_BUTTONS) return NULL;
    int place = tallies->count++;
    for (; place > tallies->own_count && tallies->items[place - 1].index > index; place--)
        tallies->items[place] = tallies->items[place - 1];
    tallies->items[place] = (Tally){.index = index};
    return &tallies->items[place];
}

static bool is_readier(const ViewAbility *one, const ViewAbility *other) {
    if (!one->refusal != !other->refusal) return !one->refusal;
    return one->ready_tick != other->ready_tick ? one->ready_tick < other->ready_tick : one->refusal < other->refusal;
}

static void tally_unit(Tallies *tallies, const Rules *rules, const ViewDetail *detail, int32_t row) {
    for (const ViewAbility *held = detail->abilities; held < detail->abilities + detail->ability_count; held++) {
        Tally *tally = ability_has_button(&rules->abilities[held->index]) ? tally_of(tallies, held->index) : NULL;
        if (!tally) continue;
        tally->count++;
        tally->on_count += held->is_on;
        if (tally->readiest && !is_readier(held, tally->readiest)) continue;
        tally->readiest = held;
        tally->readiest_row = row;
    }
}

Price card_ability_price(const View *view, const Rules *rules, const ViewUnit *caster, const Ability *ability) {
    Price price = economy_changed_price(&view->economy, rules, &ability->price, NULL, ability);
    price.ticks = int_max(view_stat(view, rules, caster, STAT_COOLDOWN, ability, price.ticks), 1);
    return price;
}

/* A view tells why a unit cannot use an ability, and this finds what it lacks. */
static Verdict explain(const View *view, const ViewDetail *caster, const ViewAbility *held, const Price *price) {
    Verdict paying = economy_can_pay(&view->economy, price);
    if (paying.refusal == REFUSAL_CONDITION) return (Verdict){REFUSAL_CONDITION, UNMET_ABILITY_REQUIRES + held->index};
    if (paying.refusal) return paying;
    if (held->refusal == REFUSAL_CONDITION) return (Verdict){REFUSAL_CONDITION, UNMET_ABILITY_WHEN + held->index};
    if (held->refusal == REFUSAL_NOT_READY)
        return (Verdict){REFUSAL_NOT_READY, caster->flags & (UNIT_STUNNED | UNIT_SILENCED)};
    for (int32_t index = 0; held->refusal == REFUSAL_POOL && index < RULES_MAX_POOLS; index++) {
        const ViewPool *pool = view_pool(caster, index);
        if ((pool ? pool->value : 0) < price->pool_cost[index] * FIXED_ONE) return (Verdict){REFUSAL_POOL, index};
    }
    return (Verdict){0};
}

static CardButton button_of(const Rules *rules, const View *view, const Tally *tally) {
    const Ability *ability = &rules->abilities[tally->index];
    ViewUnit caster = view_unit(view, tally->readiest_row);
    Price price = card_ability_price(view, rules, &caster, ability);
    bool all_on = tally->on_count == tally->count;
    CardButton button = {CARD_VERB, &VERBS[COMMAND_CAST], .subject = tally->index};
    button.on = ability->trigger == TRIGGER_TOGGLE && all_on;
    if (ability->autocast && ability->trigger == TRIGGER_CAST) button.autocast = all_on ? AUTOCAST_ON : AUTOCAST_OFF;
    button.waiting = int_clamp(tally->readiest->ready_tick - view->tick, 0, price.ticks) * FIXED_ONE / price.ticks;
    /* A toggle can always go off, and an aimed cast that repeats waits until it can be used. */
    if (!button.on && !(ability->repeats && ability_is_aimed(ability)))
        button.verdict = explain(view, caster.detail, tally->readiest, &price);
    return button;
}

static bool grants_abilities(const Rules *rules) {
    for (int32_t i = 0; i < rules->modifier_count; i++)
        if (rules->modifiers[i].abilities.count) return true;
    return false;
}

int card_abilities_collect(const Selection *selection, const View *view, CardButton buttons[MAX_ABILITY_BUTTONS]) {
    const Rules *rules = selection->rules;
    const UnitType *type = &rules->types[selection->focus];
    Tallies tallies = {0};
    for (int32_t i = 0; i < type->ability_count; i++)
        if (ability_has_button(type->abilities[i]))
            tallies.items[tallies.count++].index = (int32_t)(type->abilities[i] - rules->abilities);
    tallies.own_count = tallies.count;
    /* A great army of plain soldiers need not be gone through. */
    if (!tallies.count && !grants_abilities(rules)) return 0;
    for (int32_t i = 0; i < selection->count; i++) {
        if (view->units.type[selection->rows[i]] != selection->focus) continue;
        const ViewDetail *detail = view_detail(view, selection->ids[i]);
        if (!detail->unbuilt) tally_unit(&tallies, rules, detail, selection->rows[i]);
    }
    int count = 0;
    for (const Tally *tally = tallies.items; tally < tallies.items + tallies.count; tally++)
        if (tally->count && !economy_rules_out(&view->economy, rules, rules->abilities[tally->index].price.condition))
            buttons[count++] = button_of(rules, view, tally);
    return count;
}
