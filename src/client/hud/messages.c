/* What the HUD says: the objective and the hints, alerts, refusals, and what the next click will do. */
#include "client/hud/hud.h"

#define OBJECTIVE_SECONDS 20
#define REFUSAL_SECONDS 3.0

enum { NOTICE_HEIGHT = 30, ALERT_HEIGHT = 26, HEADING_HEIGHT = 18 };

static Words objective(const Hud *hud) {
    if (!hud->level->script.path && hud->level->starts[hud->view->player].given && hud->rules->game.label.about[0])
        return words_translate(hud->ui, hud->rules->game.label.about);
    return hud->level->about ? words_translate(hud->ui, hud->level->about) : TR(hud->ui, "Destroy every enemy.");
}

/* A mission does its own teaching. */
Advice hud_advice(const Hud *hud) {
    const Session *session = hud->session;
    if (!session->settings->hints || session->is_replay || hud->level->script.path)
        return (Advice){.lesson = LESSON_NONE};
    return hints_advise(session->settings->hints_learnt, &hud->controls->control_groups, &hud->view->economy);
}

static Words advice_words(const Hud *hud, Advice advice) {
    Ui *ui = hud->ui;
    if (advice.lesson == LESSON_ATTACK)
        return TR(ui,
                  "Drag a box round your army, or press {1}. Right-click to send it, or press {2} and click to fight "
                  "on the way.",
                  hud_key(hud, HOTKEY_SELECT_ARMY), hud_key(hud, card_cell_hotkey(CARD_COLUMNS)));
    if (advice.lesson == LESSON_SPLIT)
        return TR(ui,
                  "A large army can hold several fronts. Select it with {1}, and split it into groups with {2}. Their "
                  "digits select them.",
                  hud_key(hud, HOTKEY_SELECT_ARMY), hud_key(hud, HOTKEY_SPLIT));
    Words maker = hud_title(hud, advice.maker);
    if (advice.lesson == LESSON_REINFORCE)
        return TR(ui,
                  "Select a {1} and right-click a group's button. Its new soldiers will join that group, wherever it "
                  "is. Repeat keeps them coming.",
                  maker);
    Words key = hud_key(hud, card_cell_hotkey(advice.cell));
    Words product = hud_title(hud, advice.product);
    if (advice.lesson == LESSON_WORKERS)
        return TR(ui,
                  "More workers gather faster. Click your {1} and press {2} ({3}). To look around, drag with the "
                  "middle button and turn the wheel.",
                  maker, key, product);
    if (advice.lesson == LESSON_RALLY)
        return TR(ui, "Select your {1} and right-click the ground to set its rally point. New units will gather there.",
                  maker);
    if (advice.lesson == LESSON_BUILD)
        return TR(ui, "An army needs a building to make it. Click any {1}, press {2} ({3}), and click on open ground.",
                  maker, key, product);
    return TR(ui, "Once your {1} stands, click it and press {2} ({3}). With Shift you make five.", maker, key, product);
}

static void put_heading(Ui *ui, Rect rect, Words words, Colour colour) {
    ui_label(ui, rect, words, (LabelStyle){HUD_TEXT_TINY + 1, colour, .bold = true});
}

static void show_hint(Hud *hud, Rect rest, Words hint, LabelStyle style) {
    Ui *ui = hud->ui;
    Rect heading = rect_cut_top(&rest, HEADING_HEIGHT, 0);
    Rect close = rect_cut_right(&heading, HEADING_HEIGHT, 0);
    UiInteraction touch = ui_claim(ui, ui_id(ui, "hide hints", 0), close, UI_CLICKABLE);
    ui_tooltip(ui, TR(ui, "Hide the hints. The settings bring them back."));
    symbol_draw(ui, SYMBOL_CROSS, rect_inset(close, 2, 2), touch.hovered ? THEME_TEXT : THEME_MUTED);
    if (touch.clicks) hud->session->settings->hints = false;
    put_heading(ui, heading, TR(ui, "Next step"), THEME_GOOD);
    ui_paragraph(ui, rest, hint, style);
}

void hud_hints(Hud *hud, Rect room) {
    enum { MARGIN = 12 };
    Ui *ui = hud->ui;
    Advice advice = hud_advice(hud);
    bool hinting = advice.lesson != LESSON_NONE;
    if (hud->level->script.path && !(hud->level->about && hud->level->about[0])) return;
    if (!hinting && !hud->session->state.speed.paused && hud->view->tick > OBJECTIVE_SECONDS * TICKS_PER_SECOND) return;

    LabelStyle style = {.size = TEXT_SMALL + 1};
    float width = room.width - 2 * MARGIN;
    Words goal = objective(hud);
    Words hint = hinting ? advice_words(hud, advice) : words_verbatim("");
    float goal_height = ui_paragraph_height(ui, width, goal, style);
    float hint_height = hinting ? HUD_PADDING + HEADING_HEIGHT + ui_paragraph_height(ui, width, hint, style) : 0;
    room.height = 2 * HUD_PADDING + HEADING_HEIGHT + goal_height + hint_height;
    ui_panel_at(ui, room);
    Rect rest = rect_inset(room, MARGIN, HUD_PADDING);
    put_heading(ui, rect_cut_top(&rest, HEADING_HEIGHT, 0), TR(ui, "Objective"), THEME_ACCENT);
    ui_paragraph(ui, rect_cut_top(&rest, goal_height, HUD_PADDING), goal, style);
    if (hinting) show_hint(hud, rest, hint, style);
}

static Words alert_words(const Hud *hud, const Alert *alert) {
    Ui *ui = hud->ui;
    const Event *event = &alert->event;
    if (alert->count > 1)
        return TR(ui, "Finished: {1} × {2}", words_number(ui, alert->count), hud_title(hud, event->subject));
    if (event->kind == EVENT_DEFEAT && hud->session->net)
        return TR(ui, "{1} is defeated", hud_player_name(hud, event->player));
    if (event->kind == EVENT_DEFEAT) return TR(ui, "Player {1} is defeated", words_number(ui, event->player));
    if (event->kind == EVENT_FINISHED) return TR(ui, "Finished: {1}", hud_title(hud, event->subject));
    return TR(ui, "Under attack: {1} ({2})", hud_title(hud, event->type), hud_key(hud, HOTKEY_LAST_ALERT));
}

void hud_alerts(Hud *hud, Rect room) {
    Ui *ui = hud->ui;
    for (int i = hud->session->state.alerts.count - 1; i >= 0; i--) {
        const Alert *alert = &hud->session->state.alerts.shown[i];
        float strength = glm_clamp_zo((float)(alert->seconds + ALERT_SECONDS - ui->seconds));
        Colour colour = alert->event.kind == EVENT_ATTACKED ? THEME_BAD : THEME_TEXT;
        LabelStyle style = {TEXT_SMALL + 1, colour_faded(colour, strength), .align = ALIGN_CENTRE};
        Words words = alert_words(hud, alert);
        Rect row = rect_cut_bottom(&room, ALERT_HEIGHT, 3);
        row.width = glm_min(ui_label_width(ui, words, style) + 2 * HUD_PADDING, row.width);
        ui_box(ui, row, THEME_CORNER, colour_faded(THEME_PANEL, strength));
        ui_label(ui, row, words, style);
        if (alert->event.kind != EVENT_DEFEAT && ui_claim(ui, ui_id(ui, "alert", i), row, UI_CLICKABLE).clicks)
            camera_jump(hud->camera, alert->event.at);
    }
}

static Words prompt(const Hud *hud) {
    Ui *ui = hud->ui;
    const CardButton *mode = &hud->controls->mode;
    if (card_button_is(mode, COMMAND_BUILD) && type_can_turn(&hud->rules->types[mode->subject]))
        return TR(ui, "{1}: click to place it, or drag for a row. {2} turns it.", hud_title(hud, mode->subject),
                  hud_key(hud, HOTKEY_TURN_BUILDING));
    if (card_button_is_product(mode))
        return TR(ui, "{1}: click to place it, or drag for a row. Shift places more.", hud_title(hud, mode->subject));
    if (mode->verb && mode->verb->button.prompt) return words_translate(ui, mode->verb->button.prompt);
    if (controls_await_target(hud->controls))
        return TR(ui, "{1}: click a target. It works on {2}.", hud_card_button_look(hud, mode).title,
                  wording_units(&hud->wording, hud->rules->abilities[mode->subject].targets));
    if (mode->verb) return TR(ui, "{1}: click a place.", hud_card_button_look(hud, mode).title);
    if (hud->session->state.overlay == OVERLAY_ROUTES)
        return TR(ui, "Routes and fields of the selected units ({1})", hud_key(hud, HOTKEY_OVERLAY));
    if (hud->session->state.overlay == OVERLAY_REGIONS)
        return TR(ui, "Ground that the selected unit can reach ({1})", hud_key(hud, HOTKEY_OVERLAY));
    return words_verbatim("");
}

/* It takes no clicks, since it lies where the player is aiming. */
static void put_notice(Ui *ui, Rect row, Words words, Colour colour) {
    LabelStyle style = {TEXT_BODY - 1, colour, .align = ALIGN_CENTRE};
    Rect box = rect_anchor(row, ANCHOR_CENTRE, glm_min(ui_label_width(ui, words, style) + 3 * HUD_PADDING, row.width),
                           row.height);
    ui_box(ui, box, NOTICE_HEIGHT / 2.0F, THEME_PANEL);
    ui_label(ui, box, words, style);
}

void hud_notices(Hud *hud, Rect room) {
    Ui *ui = hud->ui;
    Words next_click = prompt(hud);
    if (next_click.utf8[0]) put_notice(ui, rect_cut_bottom(&room, NOTICE_HEIGHT, 4), next_click, THEME_ACCENT);
    if (hud->refused.refusal && ui->seconds < hud->refused_seconds + REFUSAL_SECONDS)
        put_notice(ui, rect_cut_bottom(&room, NOTICE_HEIGHT, 4), hud_refusal(hud, hud->refused), THEME_BAD);
    if (hud->session->net) {
        Words hindrance = hud_network_stall_reason(hud);
        if (hindrance.utf8[0]) put_notice(ui, rect_cut_top(&room, NOTICE_HEIGHT, 0), hindrance, THEME_ACCENT);
        return;
    }
    if (!hud->session->state.speed.paused) return;
    if (hud->view->player == SPECTATOR) {
        /* The table of players has the top. */
        put_notice(ui, rect_cut_bottom(&room, NOTICE_HEIGHT, 0), TR(ui, "Paused"), THEME_ACCENT);
        return;
    }
    if (hud->session->is_replay) {
        put_notice(ui, rect_cut_top(&room, NOTICE_HEIGHT, 0), TR(ui, "Paused"), THEME_ACCENT);
        return;
    }
    int32_t waiting = hud->session->state.speed.waiting_orders;
    put_notice(ui, rect_cut_top(&room, NOTICE_HEIGHT, 0),
               waiting ? TR(ui, "Paused. Orders waiting: {1}", words_number(ui, waiting))
                       : TR(ui, "Paused. You can give orders."),
               THEME_ACCENT);
}
