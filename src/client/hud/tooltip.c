/* The tooltip of a button in the command card: its key, price, purpose, rules, prerequisites and counters. */
#include "client/controls/card_abilities.h"
#include "client/hud/hud.h"
#include "render/palette.h"
#include "rules/combat_model.h"

#include <string.h>

enum { MAX_NOTES = MAX_SENTENCES + 6, NOTE_GAP = 4, TITLE_HEIGHT = 24, PRICE_HEIGHT = 24, ICON_SIDE = 15 };

static const Colour RULES_INK = COLOUR(0xb9d3ee);

typedef struct Notes {
    struct {
        Words words;
        LabelStyle style;
    } items[MAX_NOTES];
    int count;
} Notes;

static void note(Notes *notes, Words words, Colour colour) {
    if (!words.utf8[0]) return;
    notes->items[notes->count].words = words;
    notes->items[notes->count++].style = (LabelStyle){.size = TEXT_SMALL + 1, .colour = colour};
}

/* `count` is at least 1. */
static Words list_titles(const Hud *hud, const Product *products, int32_t count) {
    Words list = hud_title(hud, products[0]);
    for (int32_t i = 1; i < count; i++) list = TR(hud->ui, "{1}, {2}", list, hud_title(hud, products[i]));
    return list;
}

static void note_counters(const Hud *hud, Notes *notes, int32_t type) {
    Matchups matchups = matchups_of(hud->rules, type);
    const CounterTypes *strong = &matchups.strong;
    const CounterTypes *weak = &matchups.weak;
    if (strong->count)
        note(notes, TR(hud->ui, "Strong against: {1}", list_titles(hud, strong->types, strong->count)), THEME_GOOD);
    if (weak->count)
        note(notes, TR(hud->ui, "Weak against: {1}", list_titles(hud, weak->types, weak->count)), THEME_ACCENT);
}

static bool is_plain_list(const Test *test) {
    while (test->kind == TEST_AND && test->right->kind == TEST_HAS) test = test->left;
    return test->kind == TEST_HAS;
}

/* Lists the missing prerequisites in red, or once none is missing, the whole requirement in grey. A faction or a choice
 * is left out of a plain list, since the player has it for good. */
static void note_requirement(const Hud *hud, Notes *notes, const Price *price) {
    Ui *ui = hud->ui;
    Words lacking = {0};
    Words all = {0};
    for (int32_t i = 0; i < int_min(price->prerequisites.count, MAX_WORDED_TESTS); i++) {
        Product need = price->prerequisites.items[i];
        if (!economy_has(&hud->view->economy, need)) lacking = wording_append(ui, lacking, hud_title(hud, need));
        if (need < FIRST_UPGRADE + hud->rules->first_faction) all = wording_append(ui, all, hud_title(hud, need));
    }
    if (price->condition && !is_plain_list(price->condition->root))
        all = wording_requirement(&hud->wording, price->condition);
    Refusal refusal = economy_can_pay(&hud->view->economy, price).refusal;
    bool unmet = refusal == REFUSAL_PREREQUISITE || refusal == REFUSAL_CONDITION;
    if (lacking.utf8 || all.utf8)
        note(notes, TR(ui, "Requires: {1}", lacking.utf8 ? lacking : all), unmet ? THEME_BAD : THEME_MUTED);
}

static void note_rules(const Hud *hud, Notes *notes, const CardButton *button, Words refusal) {
    const Rules *rules = hud->rules;
    Sentences sentences = {0};
    if (card_button_is(button, COMMAND_CAST))
        wording_ability(&hud->wording, &rules->abilities[button->subject], &sentences);
    else if (product_is_upgrade(button->subject))
        wording_upgrade(&hud->wording, &rules->upgrades[button->subject - FIRST_UPGRADE], &sentences);
    else
        wording_unit(&hud->wording, &rules->types[button->subject], &sentences);
    for (int i = 0; i < sentences.count; i++)
        if (strcmp(sentences.items[i].utf8, refusal.utf8) != 0) note(notes, sentences.items[i], RULES_INK);
}

static Notes gather_notes(const Hud *hud, const CardButton *button, const Price *price) {
    Ui *ui = hud->ui;
    Notes notes = {0};
    Verdict verdict = button->verdict;
    bool is_type = card_button_is_product(button) && !product_is_upgrade(button->subject);
    bool is_requirement = verdict.refusal == REFUSAL_PREREQUISITE ||
                          (verdict.refusal == REFUSAL_CONDITION && verdict.lacking < UNMET_ABILITY_WHEN);
    Words refusal = is_requirement ? words_verbatim("") : hud_refusal(hud, verdict);
    note(&notes, hud_card_button_look(hud, button).about, THEME_TEXT);
    if (price) note_rules(hud, &notes, button, refusal);
    if (is_type) note_counters(hud, &notes, button->subject);
    if (price) note_requirement(hud, &notes, price);
    note(&notes, refusal, THEME_BAD);
    if (is_type && card_button_is(button, COMMAND_MAKE))
        note(&notes, TR(ui, "Shift makes five. A right click cancels one."), THEME_MUTED);
    if (button->autocast == AUTOCAST_ON)
        note(&notes, TR(ui, "Autocast is on. A right click turns it off."), THEME_GOOD);
    if (button->autocast == AUTOCAST_OFF)
        note(&notes, TR(ui, "Autocast is off. A right click turns it on."), THEME_MUTED);
    return notes;
}

static void put_figure(Ui *ui, Rect *row, Words visual, bool lacking) {
    LabelStyle style = {TEXT_SMALL + 1, lacking ? THEME_BAD : THEME_TEXT, .bold = true};
    ui_label(ui, rect_cut_left(row, ui_label_width(ui, visual, style) + 1, 14), visual, style);
}

int32_t hud_batch_of(const Hud *hud, const CardButton *button) {
    if (!card_button_is_product(button) || product_is_upgrade(button->subject)) return 0;
    return economy_batch_of(&hud->view->economy, hud->rules, &hud->rules->types[button->subject]);
}

static void draw_supply(const Hud *hud, const CardButton *button, int32_t batch, Rect *row) {
    Ui *ui = hud->ui;
    const PlayerEconomy *economy = &hud->view->economy;
    const UnitType *type = &hud->rules->types[button->subject];
    int32_t used = batch * economy_supply_of(economy, hud->rules, type);
    Change change = economy_change(economy, hud->rules, type, STAT_GIVES_SUPPLY, NULL);
    int32_t given = batch * int_clamp(change_apply(change, type->supply_given), 0, RULES_MAX_HEALTH);
    if (!used && !given) return;
    symbol_draw(ui, SYMBOL_PERSON, rect_cut_left(row, ICON_SIDE, 4), THEME_MUTED);
    put_figure(ui, row, used ? words_number(ui, used) : words_figures(ui, "+%d", given),
               button->verdict.refusal == REFUSAL_SUPPLY);
}

static void draw_price(const Hud *hud, const CardButton *button, const Price *price, Rect row) {
    Ui *ui = hud->ui;
    for (int32_t i = 0; i < hud->rules->resource_count; i++) {
        if (!price->cost[i]) continue;
        hud_resource_icon(hud, i, rect_cut_left(&row, ICON_SIDE, 4));
        put_figure(ui, &row, words_number(ui, price->cost[i]), hud->view->economy.stock[i] < price->cost[i]);
    }
    for (int32_t i = 0; i < hud->rules->pool_count; i++) {
        if (!price->pool_cost[i]) continue;
        const Pool *pool = &hud->rules->pools[i];
        ui_box(ui, rect_anchor(rect_cut_left(&row, ICON_SIDE, 4), ANCHOR_CENTRE, 11, 11), 5.5F, palette_pool(pool));
        put_figure(ui, &row,
                   TR(ui, "{1} {2}", words_number(ui, price->pool_cost[i]), words_translate(ui, pool->label.title)),
                   button->verdict.refusal == REFUSAL_POOL && button->verdict.lacking == i);
    }
    int32_t batch = hud_batch_of(hud, button);
    if (batch) draw_supply(hud, button, batch, &row);
    symbol_draw(ui, SYMBOL_CLOCK, rect_cut_left(&row, ICON_SIDE, 4), THEME_MUTED);
    put_figure(ui, &row, wording_seconds(ui, price->ticks), false);
}

/* After the player's upgrades. False for a button that has no price. */
static bool find_price(const Hud *hud, const CardButton *button, Price *price) {
    const Selection *selection = &hud->controls->selection;
    if (card_button_is_product(button)) *price = economy_price(&hud->view->economy, hud->rules, button->subject);
    if (!card_button_is(button, COMMAND_CAST)) return card_button_is_product(button);
    ViewUnit caster = view_unit(hud->view, selection->rows[selection->types[selection->focus].senior]);
    *price = card_ability_price(hud->view, hud->rules, &caster, &hud->rules->abilities[button->subject]);
    return true;
}

void hud_card_button_tip(Hud *hud, Rect room, const CardButton *button, Hotkey hotkey) {
    enum { MARGIN = 12 };
    Ui *ui = hud->ui;
    Price changed;
    const Price *price = find_price(hud, button, &changed) ? &changed : NULL;
    Notes notes = gather_notes(hud, button, price);
    float height = 2 * HUD_PADDING + TITLE_HEIGHT + (price ? PRICE_HEIGHT : 0);
    for (int i = 0; i < notes.count; i++)
        height +=
            NOTE_GAP + ui_paragraph_height(ui, room.width - 2 * MARGIN, notes.items[i].words, notes.items[i].style);

    Rect box = rect_anchor(room, ANCHOR_BOTTOM, room.width, height);
    ui_box(ui, box, THEME_PANEL_CORNER, THEME_WELL);
    ui_border(ui, box, THEME_PANEL_CORNER, 1, colour_faded(THEME_ACCENT, 0.5F));
    Rect rest = rect_inset(box, MARGIN, HUD_PADDING);
    Rect title = rect_cut_top(&rest, TITLE_HEIGHT, 0);
    ui_label(ui, rect_cut_right(&title, 60, 0), hud_key(hud, hotkey),
             (LabelStyle){TEXT_BODY, THEME_ACCENT, ALIGN_RIGHT, .bold = true});
    Words name = hud_card_button_look(hud, button).title;
    if (hud_batch_of(hud, button) > 1) name = TR(ui, "{1} × {2}", words_number(ui, hud_batch_of(hud, button)), name);
    ui_label(ui, title, name, (LabelStyle){TEXT_BODY + 2, .bold = true});
    if (price) draw_price(hud, button, price, rect_cut_top(&rest, PRICE_HEIGHT, 0));
    for (int i = 0; i < notes.count; i++) {
        rest.y += NOTE_GAP;
        rest.y += ui_paragraph(ui, rest, notes.items[i].words, notes.items[i].style);
    }
}
