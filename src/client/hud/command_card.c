/* Draws the command card's buttons, and takes clicks on them. */
#include "client/hud/hud.h"
#include "render/palette.h"

#include <string.h>

static ButtonFace face_of(const CardButton *button) {
    if (button->kind == CARD_MATCH_SPEED)
        return (ButtonFace){TR_LATER("Together"),
                            TR_LATER("While this is on, a group that you send keeps to the speed of its slowest unit."),
                            "abreast"};
    if (!button->verb) return (ButtonFace){TR_LATER("More"), TR_LATER("Show the next page of commands."), "arrow"};
    return button->verb->subject == SUBJECT_STANCE ? STANCE_FACES[button->subject] : button->verb->button.face;
}

/* An ability looks like the first thing that it does, of those that have a symbol. */
static void find_symbol(const Action *action, void *context) {
    static const char *const SYMBOLS[ACTION_KINDS] = {
        [ACTION_DAMAGE] = "burst",      [ACTION_DRAIN] = "burst",   [ACTION_KILL] = "burst",
        [ACTION_FIRE] = "sights",       [ACTION_HEAL] = "plus",     [ACTION_SPAWN] = "person",
        [ACTION_MORPH] = "loop",        [ACTION_CONVERT] = "flag",  [ACTION_RELEASE] = "exit",
        [ACTION_TELEPORT] = "chevrons", [ACTION_SUMMON] = "tether", [ACTION_PULL] = "tether",
        [ACTION_PUSH] = "arrow",        [ACTION_REVEAL] = "escort", [ACTION_DETECT] = "escort",
        [ACTION_DISPEL] = "forbidden"};
    const char **symbol = context;
    if (!*symbol) *symbol = SYMBOLS[action->kind];
}

CardButtonLook hud_card_button_look(const Hud *hud, const CardButton *button) {
    ButtonFace face = face_of(button);
    Label label = {face.title, face.about};
    CardButtonLook look = {.colour = button->verb && button->verb->button.is_red ? THEME_BAD : THEME_TEXT};
    if (face.symbol) look.symbol = symbol_named(face.symbol);
    if (card_button_is_product(button)) label = product_label(hud->rules, button->subject);
    if (button->verb && button->verb->subject == SUBJECT_ABILITY) {
        const Ability *ability = &hud->rules->abilities[button->subject];
        const char *symbol = ability->trigger == TRIGGER_TOGGLE ? "switch" : NULL;
        actions_visit(ability->actions, find_symbol, &symbol);
        if (symbol) look.symbol = symbol_named(symbol);
        label = ability->label;
        look.icon = ability->icon.path;
        look.colour = palette_ability(hud->rules, ability, order_colour(button->verb->order));
    }
    look.title = words_translate(hud->ui, label.title);
    look.about = words_translate(hud->ui, label.about);
    return look;
}

/* Cuts the caption's room from the bottom of `rest`: two lines if one is too short. */
static void draw_caption(Ui *ui, Rect *rest, Words title, Colour colour) {
    LabelStyle style = {HUD_TEXT_TINY, colour, .align = ALIGN_CENTRE};
    LabelStyle small = {HUD_TEXT_TINY - 1, colour, .align = ALIGN_CENTRE};
    float height = ui_paragraph_height(ui, rest->width, title, small);
    if (strchr(title.utf8, ' ') && height > 2 * small.size && height < 3 * small.size)
        ui_paragraph(ui, rect_cut_bottom(rest, height, -3), title, small);
    else
        ui_label(ui, rect_cut_bottom(rest, HUD_TEXT_TINY + 1, 0), title, style);
}

static void draw_button(const Hud *hud, const CardButton *button, Rect rect) {
    Ui *ui = hud->ui;
    Refusal refusal = button->verdict.refusal;
    /* What only waits for money, supply or a pool stays bright enough to tell from what is locked. */
    bool short_of = refusal == REFUSAL_RESOURCES || refusal == REFUSAL_SUPPLY || refusal == REFUSAL_POOL;
    Colour tint = THEME_WHITE;
    if (refusal) tint = short_of ? (Colour)COLOUR(0xb0a0a0) : (Colour)COLOUR(0x505058);
    /* On a light panel, what is darkened would stand out. */
    if (refusal && colour_is_light(THEME_PANEL))
        tint = colour_faded(colour_mix(tint, THEME_WHITE, 0.5F), short_of ? 0.7F : 0.35F);
    Colour ink = short_of ? THEME_BAD : THEME_DISABLED;
    CardButtonLook look = hud_card_button_look(hud, button);

    Rect picture = rect_inset(rect, 2, 2);
    draw_caption(ui, &picture, look.title, refusal ? ink : THEME_TEXT);
    if (card_button_is_product(button))
        hud_picture(hud, button->subject, hud->view->player, picture, tint);
    else if (!ui_picture(ui, picture, look.icon, (PictureStyle){.tint = tint, .corner = THEME_CORNER / 2}))
        symbol_draw(ui, look.symbol, rect_inset(picture, 0, picture.height / 6),
                    refusal ? THEME_DISABLED : look.colour);
    if (button->waiting)
        ui_box(ui, rect_anchor(rect, ANCHOR_BOTTOM, rect.width, rect.height * fixed_to_float(button->waiting)),
               THEME_CORNER, colour_faded(THEME_WELL, 0.6F));
    if (button->queued) hud_badge(ui, rect, button->queued);
    if (hud_batch_of(hud, button) > 1)
        ui_label(ui, rect_cut_bottom(&picture, HUD_TEXT_TINY, 0), words_figures(ui, "×%d", hud_batch_of(hud, button)),
                 (LabelStyle){HUD_TEXT_TINY, THEME_TEXT, ALIGN_RIGHT, .bold = true, .shadow = true});
    if (!button->autocast) return;
    bool on = button->autocast == AUTOCAST_ON;
    if (on) ui_border(ui, rect, THEME_CORNER, 2, THEME_GOOD);
    symbol_draw(ui, SYMBOL_LOOP, rect_anchor(rect_inset(rect, 4, 4), ANCHOR_TOP_RIGHT, 12, 12),
                on ? THEME_GOOD : THEME_DISABLED);
}

static bool is_advised(const Hud *hud, const CardButton *button) {
    Advice advice = hud_advice(hud);
    return advice.lesson < LESSON_RALLY && card_button_is_product(button) && button->subject == advice.product &&
           !button->on;
}

static Rect cell_rect(Rect room, int cell) {
    bool at_side = cell >= CARD_FIRST_SIDE_CELL;
    int row = at_side ? cell - CARD_FIRST_SIDE_CELL : cell / CARD_COLUMNS;
    int column = at_side ? CARD_COLUMNS : cell % CARD_COLUMNS;
    return rect_cell(room, CARD_COLUMNS + 1, CARD_ROWS, 3, row * (CARD_COLUMNS + 1) + column);
}

void hud_card(Hud *hud, Rect room) {
    Ui *ui = hud->ui;
    if (!hud->controls->selection.count) return;
    CommandCard card = controls_card(hud->controls, hud->view);
    ui_panel_at(ui, room);
    for (int cell = 0; cell < CARD_CELLS; cell++) {
        const CardButton *button = &card.cells[cell];
        Rect rect = cell_rect(rect_inset(room, 6, 6), cell);
        Hotkey hotkey = card_cell_hotkey(cell);
        if (!button->kind) {
            ui_box(ui, rect, THEME_CORNER, colour_faded(THEME_WELL, 0.55F));
            continue;
        }
        UiInteraction touch = ui_tile(ui, ui_id(ui, "hotkey", (int)hotkey), rect, button->on);
        draw_button(hud, button, rect);
        hud_key_cap(hud, hotkey, rect);
        if (is_advised(hud, button))
            ui_border(ui, rect, THEME_CORNER, 2, colour_faded(THEME_GOOD, 0.65F + 0.35F * (float)sin(5 * ui->seconds)));
        for (int i = 0; i < touch.clicks; i++)
            controls_click_cell(hud->controls, hud->view, cell, (KeyModifiers){touch.shift, .control = touch.control});
        if (touch.right_clicks) controls_right_click_cell(hud->controls, hud->view, cell);
        if (touch.hovered)
            hud_card_button_tip(hud, (Rect){room.x, 0, room.width, room.y - THEME_GAP / 2.0F}, button, hotkey);
    }
}
