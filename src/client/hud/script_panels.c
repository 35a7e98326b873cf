/* Draws the panels that scripts show, and turns a click on one of their buttons into a command. */
#include "client/hud/hud.h"
#include "client/hud/panel_layout.h"
#include "render/palette.h"
#include "ui/picture.h"

#include <stdio.h>

enum { PANEL_WIDTH = 220, CENTRE_WIDTH = 360, SCREEN_WIDTH = 560, BAR_ROOM = 16 };
/* A click takes a tick to reach its script, and the script's answer another to show. The view may be one behind. */
enum { ANSWER_TICKS = 3 };

typedef struct PanelLook {
    float width, margin, title_height;
    LabelStyle title;
} PanelLook;

static const Panels *panels_of(const Hud *hud) {
    return &hud->session->report.mission_log->panels;
}

static bool can_click(const Hud *hud) {
    return hud->view->player != SPECTATOR && !hud->session->is_replay && hud->session->report.winner == MATCH_UNDECIDED;
}

static void draw_icon(const Hud *hud, const char *name, Rect rect, Colour tint) {
    const Rules *rules = hud->rules;
    Suggestion word = {.word = span_of(name)};
    int32_t found = name_list_find(NAMES_OF(rules->resources, rules->resource_count), &word);
    int player = hud->view->player == SPECTATOR ? 1 : hud->view->player;
    if (found >= 0)
        hud_resource_icon(hud, found, rect);
    else if ((found = rules_find_type(rules, name)) >= 0)
        hud_picture(hud, found, player, rect, tint);
    else if ((found = name_list_find(NAMES_OF(rules->upgrades, rules->upgrade_count), &word)) >= 0)
        hud_picture(hud, FIRST_UPGRADE + found, player, rect, tint);
}

static void draw_picture(const Hud *hud, const Widget *widget, Rect rect, Colour tint) {
    const Panels *panels = panels_of(hud);
    float side = glm_min(rect.width, rect.height);
    if (!ui_picture(hud->ui, rect, widget_text(panels, widget, WIDGET_PICTURE), (PictureStyle){.tint = tint}) &&
        widget->texts[WIDGET_ICON_NAME])
        draw_icon(hud, widget_text(panels, widget, WIDGET_ICON_NAME), rect_anchor(rect, ANCHOR_CENTRE, side, side),
                  tint);
}

static void press(Hud *hud, const Widget *button) {
    const Panels *panels = panels_of(hud);
    Command click = {COMMAND_CLICK, hud->view->player, .text = widget_text(panels, button, WIDGET_CLICK)};
    if (click.text[0]) session_request(hud->session, &(MatchRequest){REQUEST_COMMAND, .command = click});
    if (click.text[0]) hud->answer_tick = hud->view->tick + ANSWER_TICKS;
    (void)snprintf(hud->opens, sizeof hud->opens, "%s", widget_text(panels, button, WIDGET_OPENS));
}

static void declare_button(Hud *hud, const Widget *button, Rect rect, bool entered) {
    enum { INSET = 4 };
    Ui *ui = hud->ui;
    bool enabled = can_click(hud) && !button->numbers[WIDGET_DISABLED];
    bool primary = button->numbers[WIDGET_PRIMARY];
    Words label = widget_label(ui, panels_of(hud), button);
    bool has_picture = button->texts[WIDGET_PICTURE] || button->texts[WIDGET_ICON_NAME];
    /* The label is drawn apart, since it may change between a press and its release, and would change the id. */
    bool clicked = ui_button(ui, rect, words_verbatim(""),
                             !enabled  ? LOOK_DISABLED
                             : primary ? LOOK_PRIMARY
                                       : LOOK_PLAIN);
    Rect rest = rect_inset(rect, INSET, INSET);
    if (has_picture)
        draw_picture(hud, button, label.utf8[0] ? rect_cut_left(&rest, rest.height, 0) : rest,
                     colour_faded(THEME_WHITE, enabled ? 1 : 0.4F));
    Colour ink = primary ? THEME_ON_ACCENT : THEME_TEXT;
    ui_label(ui, rect_inset(rest, INSET, 0), label,
             (LabelStyle){TEXT_BODY, enabled ? ink : THEME_DISABLED, ALIGN_CENTRE, .bold = primary});
    if (clicked || (enabled && primary && entered)) press(hud, button);
}

static void draw_bar(Ui *ui, const Widget *bar, Rect rect, Words label) {
    float share = (float)bar->numbers[WIDGET_SHARE] / WIDGET_FULL_SHARE;
    Colour colour = widget_colour(bar, THEME_ACCENT);
    /* A bar under a text is dimmed, so that one ink reads on both of its parts. */
    ui_progress(ui, rect, share, label.utf8[0] ? colour_mix(colour, THEME_WELL, 0.5F) : colour);
    ui_label(ui, rect, label, (LabelStyle){TEXT_SMALL, .align = ALIGN_CENTRE});
}

static void declare_widget(Hud *hud, const Widget *widget, Rect rect, bool entered) {
    Ui *ui = hud->ui;
    const Panels *panels = panels_of(hud);
    int32_t kind = widget->numbers[WIDGET_KIND];
    if (widget->texts[WIDGET_TIP] && kind != WIDGET_BUTTON) ui_claim(ui, ui_id(ui, "tip", 0), rect, 0);
    switch (kind) {
    case WIDGET_TEXT: ui_paragraph(ui, rect, widget_label(ui, panels, widget), widget_style(widget)); break;
    case WIDGET_IMAGE:
    case WIDGET_ICON: draw_picture(hud, widget, rect, widget_colour(widget, THEME_WHITE)); break;
    case WIDGET_BAR: draw_bar(ui, widget, rect, widget_label(ui, panels, widget)); break;
    case WIDGET_BUTTON: declare_button(hud, widget, rect, entered); break;
    default: break;
    }
    if (widget->texts[WIDGET_TIP]) ui_tooltip(ui, words_translate(ui, widget_text(panels, widget, WIDGET_TIP)));
}

static PanelLook look_of(const Widget *first) {
    int32_t place = first->numbers[WIDGET_PLACE];
    PanelLook look = {
        place == PANEL_CENTRE ? CENTRE_WIDTH : PANEL_WIDTH, 10, 24, {TEXT_SMALL, THEME_ACCENT, .bold = true}};
    if (place == PANEL_SCREEN) look = (PanelLook){SCREEN_WIDTH, 20, 48, {TEXT_TITLE, .bold = true}};
    if (first->numbers[WIDGET_WIDTH]) look.width = (float)first->numbers[WIDGET_WIDTH];
    if (!first->texts[WIDGET_LABEL]) look.title_height = 0;
    return look;
}

/* Returns the room that it took. It scrolls if it needs more than there is. */
static Rect declare_panel(Hud *hud, const Panel *panel, Rect room, Anchor anchor, bool entered) {
    Ui *ui = hud->ui;
    const Panels *panels = panels_of(hud);
    const Widget *widgets = panels->widgets + panel->first;
    PanelLook look = look_of(widgets);
    float width = glm_min(look.width, room.width);
    float frame = 2 * look.margin + look.title_height;
    if (room.height <= frame || width <= 2 * look.margin + BAR_ROOM) return (Rect){0};
    Rect rects[PANELS_MAX_WIDGETS];
    panel_layout(ui, panels, panel, width - 2 * look.margin, rects);
    if (frame + rects[0].height > room.height) panel_layout(ui, panels, panel, rects[0].width - BAR_ROOM, rects);
    Rect whole = rect_anchor(room, anchor, width, glm_min(frame + rects[0].height, room.height));

    UiId outer = ui_enter(ui, panel->name, panel->player);
    ui_panel_at(ui, whole);
    if (widgets->numbers[WIDGET_PLACE] != PANEL_SCREEN)
        ui_picture(ui, whole, widget_text(panels, widgets, WIDGET_PICTURE),
                   (PictureStyle){PICTURE_COVER, .corner = THEME_PANEL_CORNER});
    Rect rest = rect_inset(whole, look.margin, look.margin);
    Rect title = rect_cut_top(&rest, look.title_height, 0);
    title.height -= PANEL_GAP;
    ui_label(ui, title, widget_label(ui, panels, widgets), look.title);
    Scroller scroller = ui_scroll_begin(ui, rest, "panel", glm_max(rects[0].height - 0.5F, 0),
                                        &hud->panel_offsets[panel - panels->items]);
    for (int32_t i = 1; i < panel->count; i++) {
        Rect rect = {scroller.content.x + rects[i].x, scroller.content.y + rects[i].y, rects[i].width, rects[i].height};
        UiId around = ui_enter(ui, widget_text(panels, &widgets[i], WIDGET_CLICK), i);
        declare_widget(hud, &widgets[i], rect, entered);
        entered &= !widgets[i].numbers[WIDGET_PRIMARY];
        ui_leave(ui, around);
    }
    ui_scroll_end(ui, &scroller);
    ui_leave(ui, outer);
    return whole;
}

/* A screen that cannot be answered must not keep the HUD from one who only watches. */
static PanelPlace place_of(const Hud *hud, const Panel *panel) {
    PanelPlace place = (PanelPlace)panels_of(hud)->widgets[panel->first].numbers[WIDGET_PLACE];
    if (!panel_is_for(panel, hud->view->player)) return PANEL_PLACES;
    return place == PANEL_SCREEN && !can_click(hud) ? PANEL_CENTRE : place;
}

void hud_script_panels(Hud *hud, PanelPlace place, Rect *room) {
    static const Anchor ANCHORS[PANEL_PLACES + 1] = {[PANEL_RIGHT] = ANCHOR_TOP_RIGHT,
                                                     [PANEL_LEFT] = ANCHOR_TOP_LEFT,
                                                     [PANEL_TOP] = ANCHOR_TOP,
                                                     [PANEL_BOTTOM] = ANCHOR_BOTTOM,
                                                     [PANEL_CENTRE] = ANCHOR_CENTRE};
    const Panels *panels = panels_of(hud);
    for (const Panel *panel = panels->items; panel < panels->items + panels->count; panel++) {
        if (place_of(hud, panel) != place) continue;
        if (place == PANEL_CENTRE && hud->session->report.winner != MATCH_UNDECIDED) return;
        float height = declare_panel(hud, panel, *room, ANCHORS[place], false).height;
        if (height <= 0 || place == PANEL_CENTRE) continue;
        (place == PANEL_BOTTOM ? rect_cut_bottom : rect_cut_top)(room, height, THEME_GAP);
    }
}

const Panel *hud_script_screen(const Hud *hud) {
    if (!hud->view) return NULL;
    const Panels *panels = panels_of(hud);
    for (int32_t i = panels->count - 1; i >= 0; i--)
        if (place_of(hud, &panels->items[i]) == PANEL_SCREEN) return &panels->items[i];
    return NULL;
}

bool hud_holds_clock(const Hud *hud) {
    return hud_script_screen(hud) && hud->view->tick >= hud->answer_tick;
}

void hud_declare_screen(Hud *hud, const Panel *panel) {
    Ui *ui = hud->ui;
    const Panels *panels = panels_of(hud);
    UiKey key = ui_modal(ui, panel->name);
    Rect all = rect_inset(ui->screen, -2, -2);
    if (!ui_picture(ui, all, widget_text(panels, &panels->widgets[panel->first], WIDGET_PICTURE),
                    (PictureStyle){.fit = PICTURE_COVER}))
        ui_box(ui, all, 0, (Colour)COLOUR_ALPHA(0x0c0a10, 120));
    declare_panel(hud, panel, rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_CENTRE, key == UI_KEY_ENTER);
    if (key == UI_KEY_ESCAPE) hud->asked = HOTKEY_MENU;
}
