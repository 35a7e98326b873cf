#include "client/controls/command_card.h"

#include "client/controls/card_abilities.h"
#include "view/rule_queries.h"
#include "view/site.h"

enum { FIRST_ORDER_CELL = CARD_COLUMNS, MATCH_SPEED_CELL = CARD_CELLS - 1 };
/* The cells of the top and bottom rows. */
enum { TYPE_CELLS = 2 * CARD_COLUMNS };

Hotkey card_cell_hotkey(int cell) {
    return (Hotkey)(HOTKEY_FIRST_CELL + cell);
}

/* What the selected units of the focused type have in common. */
typedef struct FocusSummary {
    int32_t finished, unfinished, repeating, queued;
    int32_t queued_of[PRODUCT_LIMIT];
} FocusSummary;

static void summary_add(FocusSummary *summary, const ViewDetail *detail) {
    if (detail->unbuilt) {
        summary->unfinished++;
        return;
    }
    summary->finished++;
    summary->repeating += detail->repeats;
    summary->queued += detail->queue_count;
    for (int32_t i = 0; i < detail->queue_count; i++) summary->queued_of[detail->queue[i]]++;
}

static FocusSummary summarize_focus(const Selection *selection, const View *view) {
    const UnitType *type = &selection->rules->types[selection->focus];
    /* A plain soldier has no detail, so a great army need not be gone through. */
    if (!type->footprint && !type->makes.count)
        return (FocusSummary){.finished = selection->types[selection->focus].count};
    FocusSummary summary = {0};
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == selection->focus)
            summary_add(&summary, view_detail(view, selection->ids[i]));
    return summary;
}

/* The focused type's buttons, as they are collected. All are counted, and those from `first` on are kept. */
typedef struct TypeButtons {
    const Selection *selection;
    const View *view;
    const UnitType *type;
    FocusSummary summary;
    CardButton items[TYPE_CELLS];
    int first, count;
} TypeButtons;

static bool keeps_next(const TypeButtons *buttons) {
    return buttons->count >= buttons->first && buttons->count < buttons->first + TYPE_CELLS;
}

static void add(TypeButtons *buttons, CardButton button) {
    if (keeps_next(buttons)) buttons->items[buttons->count - buttons->first] = button;
    buttons->count++;
}

static void skip_to(TypeButtons *buttons, int index) {
    while (buttons->count < index) add(buttons, (CardButton){0});
}

static void add_products(TypeButtons *buttons, CardButton button, Products products) {
    const Selection *selection = buttons->selection;
    for (const Product *product = products.items; product < products.items + products.count; product++) {
        if (economy_rules_out(&buttons->view->economy, selection->rules,
                              product_price(selection->rules, *product)->condition))
            continue;
        if (!keeps_next(buttons)) {
            buttons->count++;
            continue;
        }
        PlayerEconomy economy = buttons->view->economy;
        if (button.verb->subject == SUBJECT_BUILDING)
            site_refund_replaced_plans(buttons->view, selection->rules, *product, selection->ids, selection->count,
                                       &economy);
        button.subject = *product;
        button.verdict = verdict_on_product(economy_can_make(&economy, selection->rules, *product), *product);
        button.queued = buttons->summary.queued_of[*product];
        add(buttons, button);
    }
}

static void add_abilities(TypeButtons *buttons) {
    CardButton abilities[MAX_ABILITY_BUTTONS];
    int count = card_abilities_collect(buttons->selection, buttons->view, abilities);
    for (int i = 0; i < count; i++) add(buttons, abilities[i]);
}

/* Cancel has the last cell, which it keeps empty while there is nothing to cancel. */
static void add_cancel(TypeButtons *buttons, CardButton button) {
    const FocusSummary *summary = &buttons->summary;
    if (!summary->unfinished && !buttons->type->makes.count) return;
    skip_to(buttons, TYPE_CELLS - 1);
    button.subject = summary->queued ? CANCELS_QUEUED : CANCELS_CONSTRUCTION;
    add(buttons, summary->unfinished || summary->queued ? button : (CardButton){0});
}

static void add_verb(TypeButtons *buttons, const Verb *verb) {
    const FocusSummary *summary = &buttons->summary;
    const SelectedType *selected = &buttons->selection->types[buttons->selection->focus];
    CardButton button = {CARD_VERB, .verb = verb};
    bool is_unload = card_button_is(&button, COMMAND_UNLOAD);
    /* An upgrade or a modifier may give room to a type that has none. */
    bool has_room = view_detail(buttons->view, buttons->selection->ids[selected->senior])->capacity;
    if (!(card_verb_is_for(verb, buttons->type) || (is_unload && has_room)) ||
        (!summary->finished && verb->subject != SUBJECT_QUEUE_INDEX))
        return;
    if (is_unload && buttons->type->speed) button.subject = UNLOADS_AT_A_PLACE;
    switch (verb->subject) {
    case SUBJECT_NONE: add(buttons, button); break;
    case SUBJECT_BUILDING: add_products(buttons, button, buttons->type->builds); break;
    case SUBJECT_PRODUCT: add_products(buttons, button, buttons->type->makes); break;
    case SUBJECT_ABILITY: add_abilities(buttons); break;
    case SUBJECT_ABILITY_SWITCH:
    case SUBJECT_BUTTON: break;
    case SUBJECT_STANCE:
        for (int stance = 0; stance < STANCE_COUNT; stance++)
            add(buttons, (CardButton){CARD_VERB, verb, stance, .on = selected->stance_counts[stance] > 0});
        break;
    case SUBJECT_SWITCH:
        add(buttons, (CardButton){CARD_VERB, verb, .on = summary->repeating == summary->finished});
        break;
    case SUBJECT_QUEUE_INDEX: add_cancel(buttons, button); break;
    }
}

/* NULL past the group's last. */
static const Verb *verb_at(ButtonGroup group, int position) {
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++)
        if (verb->button.group == group && verb->button.position == position) return verb;
    return NULL;
}

static void add_group(TypeButtons *buttons, ButtonGroup group) {
    for (int position = 0; verb_at(group, position); position++) add_verb(buttons, verb_at(group, position));
}

static void collect(TypeButtons *buttons, int first) {
    buttons->first = first;
    buttons->count = 0;
    add_group(buttons, BUTTONS_SUBJECTS);
    /* The rest start a row of their own where they can, so that they have the same keys on most types. */
    skip_to(buttons, CARD_COLUMNS);
    add_group(buttons, BUTTONS_OF_TYPE);
}

static void place_page(CommandCard *card, TypeButtons *buttons, int page) {
    collect(buttons, 0);
    bool paged = buttons->count > TYPE_CELLS;
    int per_page = paged ? TYPE_CELLS - 1 : TYPE_CELLS;
    int first = paged ? page % ((buttons->count + per_page - 1) / per_page) * per_page : 0;
    if (first) collect(buttons, first);
    for (int place = 0; place < per_page && first + place < buttons->count; place++)
        card->cells[place < CARD_COLUMNS ? place : place + CARD_COLUMNS] = buttons->items[place];
    if (paged) card->cells[CARD_FIRST_SIDE_CELL - 1].kind = CARD_NEXT_PAGE;
}

static bool is_for_any(const Verb *verb, const Selection *selection) {
    for (int32_t type = 0; type < selection->rules->type_count; type++)
        if (selection->types[type].count && card_verb_is_for(verb, &selection->rules->types[type])) return true;
    return false;
}

static void place_orders(CommandCard *card, const Selection *selection) {
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++) {
        ButtonGroup group = verb->button.group;
        if ((group != BUTTONS_ORDERS && group != BUTTONS_SIDE) || !is_for_any(verb, selection)) continue;
        int first = group == BUTTONS_SIDE ? CARD_FIRST_SIDE_CELL : FIRST_ORDER_CELL;
        /* These two last until another order is given, so their buttons show them as a stance's does. */
        bool lasts = verb->order == ORDER_HOLD || verb->order == ORDER_PATROL;
        card->cells[first + verb->button.position] =
            (CardButton){CARD_VERB, .verb = verb, .on = lasts && selection->orders >> verb->order & 1};
    }
    if (is_for_any(&VERBS[COMMAND_MOVE], selection)) card->cells[MATCH_SPEED_CELL].kind = CARD_MATCH_SPEED;
}

CommandCard card_make(const Selection *selection, const View *view, int page) {
    CommandCard card = {0};
    if (!selection->count) return card;
    TypeButtons buttons = {selection, view, &selection->rules->types[selection->focus],
                           .summary = summarize_focus(selection, view)};
    place_page(&card, &buttons, page);
    place_orders(&card, selection);
    return card;
}
