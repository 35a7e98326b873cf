/* The top bar: the menu, the clock and the speed at the left, and resources and supply at the right. */
#include "client/hud/hud.h"

enum { BUTTON_SIDE = 28, ICON_SIDE = 18, STOCK_WIDTH = 96, SUPPLY_WIDTH = 124, WARNING_GAP = 4, WARNING_HEIGHT = 24 };

static void symbol_button(Hud *hud, Hotkey hotkey, Rect rect, Symbol symbol, bool lit) {
    hud_hotkey_tile(hud, hotkey, rect, lit);
    symbol_draw(hud->ui, symbol, rect_inset(rect, 7, 7), lit ? THEME_ACCENT : THEME_TEXT);
}

static void declare_speed(Hud *hud, Rect *rest) {
    Ui *ui = hud->ui;
    const GameSpeed *speed = &hud->session->state.speed;
    symbol_button(hud, HOTKEY_FASTER, rect_cut_right(rest, BUTTON_SIDE, 0), SYMBOL_PLUS, false);
    ui_label(ui, rect_cut_right(rest, 48, 0), words_figures(ui, "%d%%", speed->speed_percent),
             (LabelStyle){TEXT_SMALL, speed->speed_percent == 100 ? THEME_MUTED : THEME_ACCENT, .align = ALIGN_CENTRE});
    symbol_button(hud, HOTKEY_SLOWER, rect_cut_right(rest, BUTTON_SIDE, 4), SYMBOL_MINUS, false);
}

/* A networked match has one speed, so the chat's button and the delay have that place. */
static void declare_link(Hud *hud, Rect *rest) {
    enum { DELAY_WIDTH = 64, LONG_DELAY_MS = 400 };
    Ui *ui = hud->ui;
    Rect button = rect_cut_right(rest, BUTTON_SIDE, 4);
    if (ui_tile(ui, ui_id(ui, "open chat", 0), button, false).clicks) chat_open(hud->session->chat, ui, false);
    ui_tooltip(ui, TR(ui, "Chat (Enter, or Shift+Enter for your team)"));
    symbol_draw(ui, SYMBOL_SPEECH, rect_inset(button, 6, 6), THEME_TEXT);
    int32_t delay_ms = net_client_status(hud->session->net)->delay_ms;
    Rect delay = rect_cut_right(rest, DELAY_WIDTH, 0);
    ui_claim(ui, ui_id(ui, "delay", 0), delay, 0);
    ui_tooltip(ui, TR(ui, "How long your orders take to arrive"));
    ui_label(ui, delay, TR(ui, "{1} ms", words_number(ui, delay_ms)),
             (LabelStyle){TEXT_SMALL, delay_ms > LONG_DELAY_MS ? THEME_BAD : THEME_MUTED, .align = ALIGN_CENTRE});
}

void hud_speed_bar(Hud *hud, Rect room) {
    Ui *ui = hud->ui;
    const GameSpeed *speed = &hud->session->state.speed;
    ui_panel_at(ui, room);
    Rect rest = rect_inset(room, 4, 4);
    symbol_button(hud, HOTKEY_MENU, rect_cut_left(&rest, BUTTON_SIDE, 4), SYMBOL_MENU, false);
    symbol_button(hud, HOTKEY_PAUSE, rect_cut_left(&rest, BUTTON_SIDE, 4), speed->paused ? SYMBOL_PLAY : SYMBOL_PAUSE,
                  speed->paused);
    (hud->session->net ? declare_link : declare_speed)(hud, &rest);
    ui_label(ui, rest, words_duration(ui, hud->view->tick / TICKS_PER_SECOND), (LabelStyle){.align = ALIGN_CENTRE});
}

/* The figure that an order was just refused for flashes. */
static Colour figure_colour(const Hud *hud, Verdict lack, Colour usual) {
    bool named = hud->refused.refusal == lack.refusal && hud->refused.lacking == lack.lacking;
    float age = (float)(hud->ui->seconds - hud->refused_seconds);
    return named ? colour_mix(THEME_BAD, usual, glm_clamp_zo(age - 0.5F)) : usual;
}

static bool is_gathered(const Rules *rules, int32_t resource) {
    for (int32_t type = 0; type < rules->type_count; type++)
        if (rules->types[type].gathers >> resource & 1) return true;
    return false;
}

static void show_gatherers(const Hud *hud, int32_t resource, Rect row) {
    int32_t count = hud->controls->control_groups.gatherers[resource];
    ui_label(hud->ui, row, TR(hud->ui, "{1} at work", words_number(hud->ui, count)),
             (LabelStyle){.size = HUD_TEXT_TINY, .colour = count ? THEME_MUTED : THEME_ACCENT});
}

static void show_resource(Hud *hud, ShownResource shown, Rect cell) {
    Ui *ui = hud->ui;
    int32_t index = shown.index;
    Label label = hud->rules->resources[index].label;
    ui_claim(ui, ui_id(ui, "resource", index), cell, 0);
    ui_tooltip(ui, TR(ui, "{1}: {2}", words_translate(ui, label.title), words_translate(ui, label.about)));
    hud_resource_icon(hud, index, rect_cut_left(&cell, glm_min(ICON_SIDE, cell.width / 4), 6));
    if (hud->controls->control_groups.workers && is_gathered(hud->rules, index))
        show_gatherers(hud, index, rect_cut_bottom(&cell, HUD_TEXT_TINY + 5, -7));
    else if (shown.use)
        ui_label(ui, rect_cut_bottom(&cell, HUD_TEXT_TINY + 5, -7), words_translate(ui, shown.use),
                 (LabelStyle){.size = HUD_TEXT_TINY, .colour = THEME_MUTED});
    ui_label(
        ui, cell, words_number(ui, hud->view->economy.stock[index]),
        (LabelStyle){TEXT_BODY + 2, figure_colour(hud, (Verdict){REFUSAL_RESOURCES, index}, THEME_TEXT), .bold = true});
}

static void warn_of_supply(const Hud *hud, Rect bar, Colour colour) {
    Ui *ui = hud->ui;
    LabelStyle style = {.size = TEXT_SMALL, .colour = colour, .align = ALIGN_CENTRE};
    Words advice = hud_supply_advice(hud);
    bar.y += bar.height + WARNING_GAP;
    Rect box = rect_anchor(bar, ANCHOR_TOP_RIGHT, ui_label_width(ui, advice, style) + 2 * HUD_PADDING, WARNING_HEIGHT);
    ui_box(ui, box, THEME_CORNER, THEME_PANEL);
    ui_label(ui, box, advice, style);
}

/* True if the figure shows a warning. */
static bool show_supply(Hud *hud, Rect cell, Rect bar) {
    enum { NEAR_SHARE = 8, NEAR_AT_MOST = 20 };
    Ui *ui = hud->ui;
    int32_t used = hud->view->economy.supply_used;
    int32_t limit = economy_supply_limit(&hud->view->economy, hud->rules);
    /* An army with no base has no supply limit. */
    bool near = limit && limit - used <= int_min(limit / NEAR_SHARE, NEAR_AT_MOST);
    Colour colour = THEME_TEXT;
    if (near) colour = used < limit ? THEME_ACCENT : THEME_BAD;
    ui_claim(ui, ui_id(ui, "supply", 0), cell, 0);
    ui_tooltip(ui, TR(ui, "Supply: what your units use, and what your buildings give."));
    symbol_draw(ui, SYMBOL_PERSON, rect_cut_left(&cell, ICON_SIDE, 6), near ? colour : THEME_MUTED);
    ui_label(
        ui, cell, hud_supply(hud, &hud->view->economy),
        (LabelStyle){TEXT_BODY + 2, figure_colour(hud, (Verdict){.refusal = REFUSAL_SUPPLY}, colour), .bold = true});
    if (near) warn_of_supply(hud, bar, colour);
    return near;
}

float hud_resources(Hud *hud, Rect room) {
    ShownResources shown = hud_shown_resources(hud);
    int32_t count = shown.count;
    float width = glm_min((float)count * STOCK_WIDTH + SUPPLY_WIDTH + 3 * HUD_PADDING, room.width);
    Rect bar = rect_anchor(room, ANCHOR_RIGHT, width, room.height);
    ui_panel_at(hud->ui, bar);
    Rect rest = rect_inset(bar, 1.5F * HUD_PADDING, 0);
    bool warns = show_supply(hud, rect_cut_right(&rest, SUPPLY_WIDTH, 0), bar);
    for (int32_t i = 0; i < count; i++) show_resource(hud, shown.items[i], rect_cell(rest, count, 1, 0, i));
    return room.height + (warns ? WARNING_GAP + WARNING_HEIGHT : 0);
}
