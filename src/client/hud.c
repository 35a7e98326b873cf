#include "client/hud.h"

#include "match/match.h"

#include <ctype.h>
#include <stdio.h>

/* In pixels at a scale of one. */
enum { TEXT = 16, LINE = 20, PADDING = 10, MARGIN = 12, CORNER = 6 };

static const Colour PANEL = COLOUR_ALPHA(0x121722, 205);
static const Colour BRIGHT = COLOUR(0xf4f1e8);
static const Colour DIM = COLOUR(0xaab2c0);
static const Colour ACCENT = COLOUR(0xffd266);
static const Colour WARNING = COLOUR(0xff8a6a);
static const Colour KEY_CAP = COLOUR(0x394254);
static const Colour INK = COLOUR(0x121722);
static const Colour DRAG = COLOUR(0xd8ffd0);

static const struct {
    const char *keys, *meaning;
} HINTS[] = {
    {"Left drag", "Select"},
    {"F2", "Select the army"},
    {"Right click", "Move or attack"},
    {"Right drag", "Form a line"},
    {"Shift", "Add, or queue"},
    {"Arrows, wheel", "Pan, zoom"},
    {"Q, E", "Turn"},
    {"Home", "Find the army"},
    {"F4", "Pause"},
    {"F1", "Hide this"},
};

/* The screen in units that grow with it. */
typedef struct Page {
    DrawList *list;
    float scale, width, height;
} Page;

static float measure(const Page *page, float size, const char *text) {
    return font_measure(page->list->font, size, text);
}

static void put_text(const Page *page, float x, float y, float size, Colour colour, const char *text) {
    draw_list_text(page->list, x * page->scale, y * page->scale, size * page->scale, colour, text);
}

static void put_panel(const Page *page, Rect rect, float corner, Colour colour) {
    float scale = page->scale;
    draw_list_panel(page->list, (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale},
                    corner * scale, colour);
}

/* One line on a panel of its own, in the middle of the screen's width. */
static void put_label(const Page *page, float y, float size, Colour colour, const char *text) {
    float width = measure(page, size, text);
    float x = (page->width - width) / 2;
    put_panel(page, (Rect){x - 0.8F * size, y, width + 1.6F * size, 1.7F * size}, CORNER, PANEL);
    put_text(page, x, y + 0.35F * size, size, colour, text);
}

static void draw_hints(const Page *page) {
    float key_width = 0;
    float meaning_width = 0;
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        key_width = glm_max(key_width, measure(page, TEXT, HINTS[i].keys));
        meaning_width = glm_max(meaning_width, measure(page, TEXT, HINTS[i].meaning));
    }
    Rect panel = {MARGIN, MARGIN, key_width + meaning_width + 3 * PADDING, COUNT_OF(HINTS) * LINE + 2 * PADDING};
    put_panel(page, panel, CORNER, PANEL);
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        float y = (float)(MARGIN + PADDING + 2 + i * LINE);
        put_text(page, MARGIN + PADDING, y, TEXT, ACCENT, HINTS[i].keys);
        put_text(page, MARGIN + 2 * PADDING + key_width, y, TEXT, BRIGHT, HINTS[i].meaning);
    }
}

static bool is_lit(const Controls *controls, Action action) {
    const int32_t *stances = controls->selection.stance_counts;
    switch (action) {
    case ACTION_ATTACK: return controls->mode == MODE_ATTACK;
    case ACTION_PATROL: return controls->mode == MODE_PATROL;
    case ACTION_AGGRESSIVE: return stances[STANCE_AGGRESSIVE] > 0;
    case ACTION_DEFENSIVE: return stances[STANCE_DEFENSIVE] > 0;
    case ACTION_HOLD_FIRE: return stances[STANCE_HOLD_FIRE] > 0;
    case ACTION_MATCH_SPEED: return controls->match_speed;
    default: return false;
    }
}

static float order_key_width(const Page *page, Action action) {
    return LINE + 5 + measure(page, TEXT, binding_of(action)->label) + 14;
}

static void draw_order_key(const Page *page, float x, float y, Action action, bool lit) {
    const Binding *binding = binding_of(action);
    char letter[] = {(char)binding->key, '\0'};
    put_panel(page, (Rect){x, y, LINE, LINE}, 4, lit ? ACCENT : KEY_CAP);
    put_text(page, x + (LINE - measure(page, TEXT, letter)) / 2, y + 2, TEXT, lit ? INK : BRIGHT, letter);
    put_text(page, x + LINE + 5, y + 2, TEXT, lit ? BRIGHT : DIM, binding->label);
}

static void summarise(const Hud *hud, char *text, size_t size) {
    enum { MOST_TYPES = 5 };
    const Selection *selection = &hud->controls->selection;
    int used = snprintf(text, size, "%d selected:", selection->count);
    int shown = 0;
    for (int32_t type = 0; type < hud->rules->type_count && shown <= MOST_TYPES && (size_t)used < size; type++) {
        if (!selection->type_counts[type]) continue;
        const char *name = hud->rules->types[type].name;
        if (shown++ < MOST_TYPES)
            used += snprintf(text + used, size - (size_t)used, "    %c%s %d", toupper((unsigned char)name[0]), name + 1,
                             selection->type_counts[type]);
        else
            used += snprintf(text + used, size - (size_t)used, "    and more");
    }
}

static void draw_selection(const Page *page, const Hud *hud) {
    char summary[256];
    summarise(hud, summary, sizeof summary);
    float keys_width = -14;
    for (Action action = ACTION_ATTACK; action <= ACTION_MATCH_SPEED; action++)
        keys_width += order_key_width(page, action);
    float summary_width = measure(page, TEXT + 2, summary);
    float width = glm_max(keys_width, summary_width) + 3 * PADDING;
    float height = 2 * LINE + 6 + 2 * PADDING;
    float top = page->height - MARGIN - height;
    put_panel(page, (Rect){(page->width - width) / 2, top, width, height}, CORNER, PANEL);
    put_text(page, (page->width - summary_width) / 2, top + PADDING, TEXT + 2, BRIGHT, summary);
    float x = (page->width - keys_width) / 2;
    for (Action action = ACTION_ATTACK; action <= ACTION_MATCH_SPEED; action++) {
        draw_order_key(page, x, top + PADDING + LINE + 6, action, is_lit(hud->controls, action));
        x += order_key_width(page, action);
    }
}

/* In the screen's own pixels. */
static void draw_gesture(DrawList *list, const Controls *controls) {
    enum { DOT = 6, DOT_SPACING = 14 };
    const Gesture *gesture = &controls->gesture;
    if (!gesture->active || !gesture->dragged) return;
    if (!controls_gesture_orders(controls)) {
        draw_list_panel(list, gesture_box(gesture), 0, colour_faded(DRAG, 0.12F));
        draw_list_outline(list, gesture_box(gesture), DRAG);
        return;
    }
    int steps = 1 + (int)(glms_vec2_distance(gesture->from, gesture->to) / DOT_SPACING);
    for (int step = 0; controls->selection.count && step <= steps; step++) {
        vec2s at = glms_vec2_lerp(gesture->from, gesture->to, (float)step / (float)steps);
        draw_list_panel(list, (Rect){at.x - DOT / 2.0F, at.y - DOT / 2.0F, DOT, DOT}, DOT / 2.0F, DRAG);
    }
}

static void draw_outcome(const Page *page, const Hud *hud) {
    const View *view = hud->view;
    float y = page->height / 5;
    if (hud->winner == MATCH_DRAWN)
        put_label(page, y, 56, BRIGHT, "Draw");
    else if (view->player != SPECTATOR && view->teams[hud->winner] == view->teams[view->player])
        put_label(page, y, 56, ACCENT, "Victory");
    else
        put_label(page, y, 56, WARNING, "Defeat");
}

static const char *prompt(const Hud *hud) {
    if (hud->controls->mode == MODE_ATTACK) return "Click an enemy, or a place to fight toward. Esc cancels.";
    if (hud->controls->mode == MODE_PATROL) return "Click a place to patrol to. Esc cancels.";
    if (hud->overlay == OVERLAY_ROUTES) return "Routes and fields of the selected units (F3)";
    if (hud->overlay == OVERLAY_REGIONS) return "Ground that the selected unit can reach (F3)";
    return NULL;
}

void hud_draw(const Hud *hud, DrawList *list) {
    /* The smallest page on which everything fits, and the height at which one unit is one pixel. */
    enum { NARROWEST = 800, NATURAL_HEIGHT = 760 };
    float scale = glm_min(glm_max(hud->height / NATURAL_HEIGHT, 1), hud->width / NARROWEST);
    Page page = {list, scale, hud->width / scale, hud->height / scale};
    list->count = 0;
    draw_gesture(list, hud->controls);
    if (hud->hints) draw_hints(&page);
    if (hud->controls->selection.count)
        draw_selection(&page, hud);
    else if (hud->hints && hud->view->player != SPECTATOR && hud->winner == MATCH_UNDECIDED)
        put_label(&page, page.height - MARGIN - 32, TEXT + 2, BRIGHT,
                  "Drag a box around your units, then right-click to send them. Destroy every enemy.");
    if (hud->notice)
        put_label(&page, page.height - 116, TEXT, WARNING, hud->notice);
    else if (prompt(hud))
        put_label(&page, page.height - 116, TEXT, ACCENT, prompt(hud));
    if (hud->paused) put_label(&page, MARGIN, 22, BRIGHT, "Paused");
    if (hud->winner != MATCH_UNDECIDED) draw_outcome(&page, hud);
}
