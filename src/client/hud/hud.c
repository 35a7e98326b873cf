#include "client/hud/hud.h"

enum {
    MAP_SIDE = 184,
    CARD_WIDTH = 354,
    CARD_HEIGHT = 180,
    SELECTION_WIDTH = 520,
    SPEED_BAR_WIDTH = 250,
    NEWS_WIDTH = 250,
    CONTROL_GROUPS_HEIGHT = 36,
};

static const Colour DRAG = COLOUR(0xd8ffd0);

static void draw_drag_box(const Hud *hud) {
    const Gesture *gesture = &hud->controls->gesture;
    if (!gesture->dragged || (controls_gesture_orders(hud->controls) && !gesture->orders_area)) return;
    const Verb *verb = hud->controls->mode.verb;
    Colour colour = gesture->orders_area ? order_colour(verb ? verb->order : ORDER_GATHER) : DRAG;
    draw_list_panel(&hud->ui->list, gesture_box(gesture), 0, colour_faded(colour, 0.12F));
    draw_list_outline(&hud->ui->list, gesture_box(gesture), colour);
}

static Rect narrowed(Rect rect, Anchor anchor, float width) {
    return rect_anchor(rect, anchor, glm_min(width, rect.width), rect.height);
}

/* The dialogue is centred where there is room, and otherwise makes way for the objectives and for errors. */
static void declare_messages(Hud *hud, Rect room, float above_console) {
    Rect between = room;
    rect_cut_left(&between, NEWS_WIDTH, THEME_GAP);
    Rect side = narrowed(between, ANCHOR_RIGHT, glm_min(CONSOLE_WIDTH, between.width / 2));
    if (console_has_errors(hud->session->console)) rect_cut_right(&between, side.width, THEME_GAP);
    Rect dialogue = narrowed(between, ANCHOR_CENTRE, SELECTION_WIDTH);
    dialogue.x = glm_clamp((hud->ui->screen.width - dialogue.width) / 2, between.x, dialogue.x);
    hud_script_panels(hud, PANEL_TOP, &dialogue);
    hud_dialogue(hud, &dialogue);
    rect_cut_top(&room, dialogue.y - room.y, 0);
    hud_notices(hud, room);
    rect_cut_top(&side, glm_max(dialogue.x + dialogue.width > side.x ? dialogue.y - side.y : 0, above_console), 0);
    console_declare(hud->session->console, hud->ui, side);
}

void hud_declare(Hud *hud) {
    Rect rest = rect_inset(hud->ui->screen, THEME_GAP, THEME_GAP);
    const Panel *screen = hud_script_screen(hud);
    if (screen) {
        hud_declare_screen(hud, screen);
        console_declare(hud->session->console, hud->ui, narrowed(rest, ANCHOR_RIGHT, CONSOLE_WIDTH));
        return;
    }
    Rect top = rect_cut_top(&rest, HUD_BAR_HEIGHT, THEME_GAP);
    Rect left = narrowed(rest, ANCHOR_LEFT, NEWS_WIDTH);
    Rect whole = rest;
    Rect map_column = rect_cut_left(&rest, MAP_SIDE, THEME_GAP);
    Rect card_column = rect_cut_right(&rest, CARD_WIDTH, THEME_GAP);
    Rect middle = narrowed(rest, ANCHOR_CENTRE, SELECTION_WIDTH);
    /* Centred on the screen where there is room for that. */
    middle.x = glm_min((hud->ui->screen.width - middle.width) / 2, rest.x + rest.width - middle.width);

    draw_drag_box(hud);
    hud_speed_bar(hud, rect_cut_left(&top, SPEED_BAR_WIDTH, THEME_GAP));
    hud_minimap(hud, rect_cut_bottom(&map_column, MAP_SIDE, THEME_GAP / 2.0F));
    /* The groups lie under the selection's panel, so that they stay put while it comes and goes. */
    if (hud_groups(hud, rect_anchor(middle, ANCHOR_BOTTOM, middle.width, CONTROL_GROUPS_HEIGHT)))
        rect_cut_bottom(&middle, CONTROL_GROUPS_HEIGHT, THEME_GAP / 2.0F);
    float selection_top = hud_selection(hud, middle);
    float overhang = (hud->session->report.economies ? hud_scores(hud, top) : hud_resources(hud, top)) - HUD_BAR_HEIGHT;
    if (!hud->session->report.economies)
        hud_select_buttons(hud, rect_cut_bottom(&map_column, CONTROL_GROUPS_HEIGHT, THEME_GAP));
    left.height = map_column.height;
    bool has_objectives = hud_objectives(hud, &left);
    hud_script_panels(hud, PANEL_LEFT, &left);
    if (!has_objectives && !hud->session->report.economies) hud_hints(hud, left);
    hud_alerts(hud, left);

    Rect card = rect_cut_bottom(&card_column, CARD_HEIGHT, THEME_GAP / 2.0F);
    if (hud->session->report.economies) rect_cut_top(&whole, overhang, 0);
    whole.height -= CARD_HEIGHT + THEME_GAP;
    Rect right = whole;
    rect_cut_top(&right, hud->session->report.economies ? 0 : overhang, 0);
    whole.height = glm_min(whole.height, selection_top - THEME_GAP - whole.y);
    if (hud->session->net) hud_network_warnings(hud, &right);
    Rect above_selection = {middle.x, whole.y, middle.width, selection_top - THEME_GAP - whole.y};
    hud_script_panels(hud, PANEL_BOTTOM, &above_selection);
    whole.height = glm_min(whole.height, above_selection.height);
    right.height = hud_helpers(hud, card_column) - right.y - THEME_GAP / 2.0F;
    hud_script_panels(hud, PANEL_RIGHT, &right);
    declare_messages(hud, whole, right.y - whole.y);
    hud_script_panels(hud, PANEL_CENTRE, &whole);
    if (hud->session->net) hud_network_chat(hud, right);
    hud_card(hud, card);
}
