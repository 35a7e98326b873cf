#include "client/controls/command_card.h"

#include "view/site.h"

enum { FIRST_ORDER_CELL = CARD_COLUMNS, PLACES = 2 * CARD_COLUMNS, MOST_SWITCHES = 8 };
enum { MOST_OFFERS = RULES_MAX_TYPES + RULES_MAX_UPGRADES + RULES_MAX_ABILITIES_OF_A_UNIT + PLACES + MOST_SWITCHES };

Action card_cell_action(int cell) {
    return (Action)(ACTION_FIRST_CELL + cell);
}

/* What the selected units of the focused type have in common. */
typedef struct Survey {
    int32_t finished, unfinished, repeating, queued;
    int32_t queued_of[FIRST_UPGRADE + RULES_MAX_UPGRADES];
    int32_t soonest_ticks[RULES_MAX_ABILITIES_OF_A_UNIT];
} Survey;

static void survey_add(Survey *survey, const ViewDetail *detail) {
    if (detail->unbuilt) {
        survey->unfinished++;
        return;
    }
    for (int i = 0; i < RULES_MAX_ABILITIES_OF_A_UNIT; i++)
        if (!survey->finished || detail->ready_ticks[i] < survey->soonest_ticks[i])
            survey->soonest_ticks[i] = detail->ready_ticks[i];
    survey->finished++;
    survey->repeating += detail->repeats;
    survey->queued += detail->queue_count;
    for (int32_t i = 0; i < detail->queue_count; i++) survey->queued_of[detail->queue[i]]++;
}

static Survey survey_take(const Selection *selection, const View *view) {
    const UnitType *type = &selection->rules->types[selection->focus];
    /* A plain soldier has no detail, so a great army need not be gone through. */
    if (!type->footprint && !type->makes.count && !type->ability_count)
        return (Survey){.finished = selection->types[selection->focus].count};
    Survey survey = {0};
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == selection->focus)
            survey_add(&survey, view_detail(view, selection->ids[i]));
    return survey;
}

typedef struct CardButtons {
    CardButton items[MOST_OFFERS];
    int count;
} CardButtons;

static void add(CardButtons *buttons, CardButton button) {
    if (buttons->count < MOST_OFFERS) buttons->items[buttons->count++] = button;
}

static void add_products(CardButtons *buttons, CardButtonKind kind, Products products, const Selection *selection,
                         const View *view, const Survey *survey) {
    const Rules *rules = selection->rules;
    for (const Product *product = products.items; product < products.items + products.count; product++) {
        PlayerEconomy purse = view->economy;
        if (kind == CARD_BUILD)
            site_refund_replaced_plans(view, rules, *product, selection->ids, selection->count, &purse);
        add(buttons, (CardButton){kind, *product, economy_can_make(&purse, rules, *product),
                                  .queued = survey->queued_of[*product]});
    }
}

static void add_abilities(CardButtons *buttons, const UnitType *type, const Rules *rules, const View *view,
                          const Survey *survey) {
    for (int32_t i = 0; i < type->ability_count; i++) {
        const Ability *ability = type->abilities[i];
        if (ability->trigger != TRIGGER_CAST) continue;
        int32_t ticks_left = int_clamp(survey->soonest_ticks[i] - view->tick, 0, ability->price.ticks);
        Verdict verdict = economy_can_pay(&view->economy, &ability->price);
        if (ticks_left && !verdict.refusal) verdict.refusal = REFUSAL_NOT_READY;
        add(buttons, (CardButton){CARD_CAST, (int32_t)(ability - rules->abilities), verdict,
                                  .waiting = ticks_left * FIXED_ONE / int_max(ability->price.ticks, 1)});
    }
}

static bool makes_units(const UnitType *type) {
    for (int32_t i = 0; i < type->makes.count; i++)
        if (!product_is_upgrade(type->makes.items[i])) return true;
    return false;
}

/* These start a row of their own where they can, so that they have the same keys on most types. */
static void add_switches(CardButtons *buttons, const UnitType *type, const SelectedType *selected_type,
                         const Survey *survey) {
    while (buttons->count < CARD_COLUMNS) add(buttons, (CardButton){0});
    if (survey->finished && type->repair_per_second) add(buttons, (CardButton){.kind = CARD_REPAIR});
    if (survey->finished && makes_units(type)) {
        add(buttons, (CardButton){.kind = CARD_RALLY});
        add(buttons, (CardButton){CARD_REPEAT, .on = survey->repeating == survey->finished});
    }
    bool has_stances = survey->finished && type->weapon && type_is_army(type);
    for (int stance = STANCE_AGGRESSIVE; has_stances && stance <= STANCE_HOLD_FIRE; stance++)
        add(buttons, (CardButton){(CardButtonKind)(CARD_AGGRESSIVE + stance), stance,
                                  .on = selected_type->stance_counts[stance] > 0});
    if (!survey->unfinished && !type->makes.count) return;
    while (buttons->count < PLACES - 1) add(buttons, (CardButton){0});
    add(buttons,
        (CardButton){survey->unfinished || survey->queued ? CARD_CANCEL : CARD_NONE, .subject = !survey->queued});
}

static void place_page(CommandCard *card, const CardButtons *buttons, int page) {
    bool paged = buttons->count > PLACES;
    int per_page = paged ? PLACES - 1 : PLACES;
    int first = paged ? page % ((buttons->count + per_page - 1) / per_page) * per_page : 0;
    for (int place = 0; place < per_page && first + place < buttons->count; place++)
        card->cells[place < CARD_COLUMNS ? place : place + CARD_COLUMNS] = buttons->items[first + place];
    if (paged) card->cells[CARD_CELLS - 1].kind = CARD_NEXT_PAGE;
}

static void place_orders(CommandCard *card, const Selection *selection) {
    bool moves = false;
    bool fights = false;
    for (int32_t type = 0; type < selection->rules->type_count; type++) {
        if (!selection->types[type].count) continue;
        moves |= selection->rules->types[type].speed > 0;
        fights |= selection->rules->types[type].weapon != NULL;
    }
    for (CardButtonKind kind = CARD_ATTACK; kind <= CARD_MATCH_SPEED; kind++)
        if (moves || (fights && kind <= CARD_STOP)) card->cells[FIRST_ORDER_CELL + kind - CARD_ATTACK].kind = kind;
}

CommandCard card_make(const Selection *selection, const View *view, int page) {
    CommandCard card = {0};
    if (!selection->count) return card;
    const Rules *rules = selection->rules;
    const UnitType *type = &rules->types[selection->focus];
    Survey survey = survey_take(selection, view);
    CardButtons buttons;
    buttons.count = 0;
    if (survey.finished) {
        add_products(&buttons, CARD_BUILD, type->builds, selection, view, &survey);
        add_products(&buttons, CARD_MAKE, type->makes, selection, view, &survey);
        add_abilities(&buttons, type, rules, view, &survey);
    }
    add_switches(&buttons, type, &selection->types[selection->focus], &survey);
    place_page(&card, &buttons, page);
    place_orders(&card, selection);
    return card;
}
