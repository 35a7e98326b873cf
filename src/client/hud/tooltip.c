/* The tooltip of a button in the command card: its key, price, purpose, prerequisites and counters. */
#include "client/hud/hud.h"
#include "render/palette.h"
#include "rules/combat_model.h"

enum { MAX_NOTES = 6, NOTE_GAP = 4, TITLE_HEIGHT = 24, PRICE_HEIGHT = 24, ICON_SIDE = 15 };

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

/* Lists the missing prerequisites in red, or once none is missing, all of them in grey. */
static void note_prerequisites(const Hud *hud, Notes *notes, Products needs) {
    Words lacking = {0};
    for (const Product *need = needs.items; need < needs.items + needs.count; need++)
        if (!economy_has(&hud->view->economy, *need))
            lacking = lacking.utf8 ? TR(hud->ui, "{1}, {2}", lacking, hud_title(hud, *need)) : hud_title(hud, *need);
    if (lacking.utf8)
        note(notes, TR(hud->ui, "Requires: {1}", lacking), THEME_BAD);
    else if (needs.count)
        note(notes, TR(hud->ui, "Requires: {1}", list_titles(hud, needs.items, needs.count)), THEME_MUTED);
}

static Notes gather_notes(const Hud *hud, const CardButton *button, const Price *price) {
    Ui *ui = hud->ui;
    Notes notes = {0};
    Refusal refusal = button->verdict.refusal;
    bool is_type = card_button_is_product(button) && !product_is_upgrade(button->subject);
    note(&notes, hud_card_button_look(hud, button).about, THEME_TEXT);
    if (is_type) note_counters(hud, &notes, button->subject);
    if (price) note_prerequisites(hud, &notes, price->prerequisites);
    if (refusal && refusal != REFUSAL_PREREQUISITE) note(&notes, hud_refusal(hud, button->verdict), THEME_BAD);
    if (is_type && card_button_is(button, COMMAND_MAKE))
        note(&notes, TR(ui, "Shift makes five. A right click cancels one."), THEME_MUTED);
    return notes;
}

static void put_figure(Ui *ui, Rect *row, Words visual, bool lacking) {
    LabelStyle style = {TEXT_SMALL + 1, lacking ? THEME_BAD : THEME_TEXT, .bold = true};
    ui_label(ui, rect_cut_left(row, ui_label_width(ui, visual, style) + 1, 14), visual, style);
}

static void draw_price(const Hud *hud, const CardButton *button, const Price *price, Rect row) {
    Ui *ui = hud->ui;
    for (int32_t i = 0; i < hud->rules->resource_count; i++) {
        if (!price->cost[i]) continue;
        symbol_draw_gem(ui, rect_cut_left(&row, ICON_SIDE, 4), palette_resource(hud->rules, i));
        put_figure(ui, &row, words_number(ui, price->cost[i]), hud->view->economy.stock[i] < price->cost[i]);
    }
    const UnitType *type = card_button_is_product(button) && !product_is_upgrade(button->subject)
                               ? &hud->rules->types[button->subject]
                               : NULL;
    if (type && (type->supply_used || type->supply_given)) {
        symbol_draw(ui, SYMBOL_PERSON, rect_cut_left(&row, ICON_SIDE, 4), THEME_MUTED);
        put_figure(ui, &row,
                   type->supply_used ? words_number(ui, type->supply_used)
                                     : words_figures(ui, "+%d", type->supply_given),
                   button->verdict.refusal == REFUSAL_SUPPLY);
    }
    symbol_draw(ui, SYMBOL_CLOCK, rect_cut_left(&row, ICON_SIDE, 4), THEME_MUTED);
    put_figure(ui, &row, TR(ui, "{1} s", words_figures(ui, "%.3g", (double)price->ticks / TICKS_PER_SECOND)), false);
}

static const Price *price_of(const Rules *rules, const CardButton *button) {
    if (card_button_is(button, COMMAND_CAST)) return &rules->abilities[button->subject].price;
    return card_button_is_product(button) ? product_price(rules, button->subject) : NULL;
}

void hud_card_button_tip(Hud *hud, Rect room, const CardButton *button, Hotkey hotkey) {
    enum { MARGIN = 12 };
    Ui *ui = hud->ui;
    const Price *price = price_of(hud->rules, button);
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
    ui_label(ui, title, hud_card_button_look(hud, button).title, (LabelStyle){TEXT_BODY + 2, .bold = true});
    if (price) draw_price(hud, button, price, rect_cut_top(&rest, PRICE_HEIGHT, 0));
    for (int i = 0; i < notes.count; i++) {
        rest.y += NOTE_GAP;
        rest.y += ui_paragraph(ui, rest, notes.items[i].words, notes.items[i].style);
    }
}
