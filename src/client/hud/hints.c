#include "client/hud/hints.h"

#include "client/controls/command_card.h"
#include "view/rule_queries.h"

/* In soldiers. A smaller army has no need of several fronts. */
enum { LARGE_ARMY = 300 };

static Lesson lesson_of(const Rules *rules, Product product) {
    if (product_is_upgrade(product)) return LESSON_NONE;
    const UnitType *type = &rules->types[product];
    if (type->footprint) return type_makes_army(rules, type) ? LESSON_BUILD : LESSON_NONE;
    return type_is_worker(type) ? LESSON_WORKERS : type_is_limited(type) ? LESSON_NONE : LESSON_TRAIN;
}

static bool knows(int learnt, Lesson lesson) {
    return learnt >> lesson & 1;
}

void hints_watch(int *learnt, const Rules *rules, const Command *command) {
    Lesson lesson = LESSON_NONE;
    if (command->kind == COMMAND_MAKE || command->kind == COMMAND_BUILD) lesson = lesson_of(rules, command->product);
    /* A later step shows that the player knows the earlier ones too, but a rally point or an attack does not. */
    if (lesson != LESSON_NONE) *learnt |= (2 << lesson) - 1;
    if (command->kind == COMMAND_RALLY) *learnt |= 1 << LESSON_RALLY;
    if (command->kind != COMMAND_ATTACK && command->kind != COMMAND_ATTACK_MOVE) return;
    /* Whoever has trained an army and attacks has been told of the rally point, and can do without. */
    *learnt |= 1 << LESSON_ATTACK | knows(*learnt, LESSON_TRAIN) << LESSON_RALLY;
}

static int count_armies(const ControlGroups *control_groups) {
    int count = 0;
    for (const ControlGroup *group = control_groups->groups; group < control_groups->groups + GROUP_COUNT; group++)
        count += group->count && type_is_army(&control_groups->rules->types[group->type]);
    return count;
}

void hints_watch_groups(int *learnt, const ControlGroups *control_groups) {
    if (count_armies(control_groups) > 1) *learnt |= 1 << LESSON_SPLIT;
    for (int group = 0; group < GROUP_COUNT; group++)
        if (control_groups->groups[group].feeders) *learnt |= 1 << LESSON_REINFORCE;
}

/* A product that is not ruled out has the faction and the choices that it needs. */
static bool is_open_from_the_start(const Rules *rules, const Price *price) {
    for (int32_t i = 0; i < price->prerequisites.count; i++)
        if (price->prerequisites.items[i] < FIRST_UPGRADE + rules->first_faction) return false;
    return true;
}

static bool find_product(const ControlGroups *control_groups, const PlayerEconomy *economy, Advice *advice) {
    const Rules *rules = control_groups->rules;
    for (advice->maker = 0; advice->maker < rules->type_count; advice->maker++) {
        const UnitType *maker = &rules->types[advice->maker];
        Products products = maker->builds.count ? maker->builds : maker->makes;
        if (!control_groups->type_counts[advice->maker]) continue;
        advice->cell = 0;
        for (int32_t i = 0; i < products.count && advice->cell < CARD_COLUMNS; i++) {
            const Price *price = product_price(rules, advice->product = products.items[i]);
            if (economy_rules_out(economy, rules, price->condition)) continue;
            if (lesson_of(rules, advice->product) == advice->lesson && is_open_from_the_start(rules, price))
                return true;
            advice->cell++;
        }
    }
    return false;
}

Advice hints_advise(int learnt, const ControlGroups *control_groups, const PlayerEconomy *economy) {
    for (Lesson lesson = 0; lesson < LESSON_ATTACK; lesson++) {
        /* The rally point is taught on what trains the army. */
        Advice advice = {.lesson = lesson == LESSON_RALLY ? LESSON_TRAIN : lesson};
        if (knows(learnt, lesson) || !find_product(control_groups, economy, &advice)) continue;
        advice.lesson = lesson;
        return advice;
    }
    if (!knows(learnt, LESSON_ATTACK) && control_groups->army.count) return (Advice){.lesson = LESSON_ATTACK};
    if (control_groups->army.count < LARGE_ARMY) return (Advice){.lesson = LESSON_NONE};
    if (!knows(learnt, LESSON_SPLIT)) return (Advice){.lesson = LESSON_SPLIT};
    Advice advice = {.lesson = LESSON_TRAIN};
    bool can_reinforce = !knows(learnt, LESSON_REINFORCE) && count_armies(control_groups) &&
                         find_product(control_groups, economy, &advice);
    advice.lesson = can_reinforce ? LESSON_REINFORCE : LESSON_NONE;
    return advice;
}
