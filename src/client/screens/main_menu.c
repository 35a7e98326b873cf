/* The main menu: the app's entries, the game's missions and battles, the settings and Quit. */
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "ui/widgets.h"

enum { LEFT = 64, COLUMN_WIDTH = 320, TITLE_SIZE = 96, TITLE_BLOCK = 150, ROW = 48, ROW_GAP = 10 };

typedef struct MainMenu {
    Backdrop *backdrop;
    float offset;
} MainMenu;

static bool open_menu(void *self, App *app, Diag *diag) {
    MainMenu *menu = self;
    menu->backdrop = backdrop_open(app, diag);
    /* What was wrong with the last match's own scripts is of no more concern. */
    console_set_errors(&app->console, TOPIC_SCRIPTS, &app->script_library.errors);
    console_set_errors(&app->console, TOPIC_STOPPED_SCRIPTS, &(Diag){0});
    return true;
}

static void close_menu(void *self) {
    MainMenu *menu = self;
    backdrop_close(menu->backdrop);
}

static void take_visuals(void *self, App *app) {
    MainMenu *menu = self;
    backdrop_close(menu->backdrop);
    menu->backdrop = backdrop_open(app, &app->errors);
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    (void)world, (void)covered;
    MainMenu *menu = self;
    Ui *ui = &app->ui;
    reloader_poll(app, &(ReloadTarget){menu, .take_visuals = take_visuals});
    if (menu->backdrop)
        backdrop_advance(menu->backdrop, ui);
    else
        ui_gradient(ui, rect_inset(ui->screen, -2, -2), 0, (Colour)COLOUR(0x27303f), (Colour)COLOUR(0x7a5236));
}

static bool draw(void *self, App *app) {
    MainMenu *menu = self;
    const Input *input = app->input;
    if (menu->backdrop) return backdrop_draw(menu->backdrop, &app->ui.list, input->width, input->height);
    return painter_draw_ui(app->painter, &app->ui.list, input->width, input->height);
}

/* A shade over the left of the world, with no edge to be seen. */
static void draw_shade(Ui *ui) {
    enum { FADE = 420 };
    Rect rect = {-FADE, -FADE, FADE + LEFT + COLUMN_WIDTH + 90, ui->screen.height + 2 * FADE};
    UiQuad quad = quad_box(ui_pixels(ui, rect), 0, (Colour)COLOUR_ALPHA(0x120f14, 216));
    quad.ramp = FADE * ui->scale;
    draw_list_add(&ui->list, quad);
}

/* A long title runs on past the buttons, and then shrinks. */
static void draw_title(Ui *ui, Rect rect, const Rules *rules) {
    Words title = words_translate(ui, rules->game.label.title);
    LabelStyle style = {TITLE_SIZE, .bold = true, .shadow = true};
    rect.width = ui->screen.width - 2 * LEFT;
    style.size = floorf(TITLE_SIZE * rect.width / fmaxf(ui_label_width(ui, title, style), rect.width));
    Rect line = rect_cut_top(&rect, TITLE_SIZE, 4);
    line = rect_cut_bottom(&line, style.size, 0);
    line.x -= style.size / 20; /* the first letter's own margin */
    ui_label(ui, line, title, style);
    ui_box(ui, (Rect){rect.x, rect.y + 10, 72, 4}, 2, THEME_ACCENT);
}

typedef struct Column {
    Rect rest;
    const char *about; /* of the button that is pointed at */
} Column;

static bool entry_button(Ui *ui, Column *column, const char *title, const char *about, ButtonLook look) {
    bool clicked = ui_button(ui, rect_cut_top(&column->rest, ROW, ROW_GAP), words_translate(ui, title), look);
    if (ui_is_indicated(ui)) column->about = about;
    return clicked;
}

/* These buttons share a row, so that the column still fits a small window. */
static void declare_save_folder(App *app, Column *column) {
    Rect row = rect_cut_top(&column->rest, ROW, ROW_GAP);
    Column halves[] = {{rect_cell(row, 2, 1, ROW_GAP, 0), NULL}, {rect_cell(row, 2, 1, ROW_GAP, 1), NULL}};
    if (entry_button(&app->ui, &halves[0], TR_LATER("Load"), TR_LATER("Go on with a saved game."), LOOK_PLAIN))
        app_enter(app, &LOAD_SCREEN);
    if (entry_button(&app->ui, &halves[1], TR_LATER("Replays"),
                     TR_LATER("Watch an earlier match, or take it over at any moment."), LOOK_PLAIN))
        app_enter(app, &REPLAYS_SCREEN);
    for (int i = 0; i < COUNT_OF(halves); i++)
        if (halves[i].about) column->about = halves[i].about;
}

static void declare_buttons(App *app, Column *column, bool accepted) {
    Ui *ui = &app->ui;
    const Campaigns *campaigns = &app->catalogue.campaigns;
    if (campaigns->count == 1 && entry_button(ui, column, TR_LATER("Campaign"), campaigns->items->about, LOOK_PLAIN))
        campaign_screen_enter(app, campaigns->items);
    if (campaigns->count > 1 && entry_button(ui, column, TR_LATER("Campaigns"), "", LOOK_PLAIN))
        app_enter(app, &CAMPAIGNS_SCREEN);
    for (int i = 0; i < app->desc.entry_count; i++) {
        const MenuEntry *entry = &app->desc.entries[i];
        if (entry_button(ui, column, entry->title, entry->about, i ? LOOK_PLAIN : LOOK_PRIMARY) || (accepted && !i))
            app_enter(app, entry->screen);
        if (!i && app->catalogue.missions.count &&
            entry_button(ui, column, TR_LATER("Missions"), TR_LATER("Levels with goals of their own."), LOOK_PLAIN))
            app_enter(app, &MISSIONS_SCREEN);
    }
    for (int i = 0; i < app->catalogue.battles.count; i++) {
        const Level *level = &app->catalogue.battles.items[i].level;
        UiId outer = ui_enter(ui, "scenario", i);
        if (entry_button(ui, column, level->title, level->about, LOOK_PLAIN))
            match_screen_enter(app, &(MatchPlan){.level = level, .profile.name = GAME_PROFILE_NAME});
        ui_leave(ui, outer);
    }
    if (app->desc.save_folder) declare_save_folder(app, column);
    if (entry_button(ui, column, TR_LATER("Settings"), "", LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (!app->desc.in_browser && entry_button(ui, column, TR_LATER("Quit"), "", LOOK_PLAIN)) app->quit = true;
}

static void declare(void *self, App *app) {
    MainMenu *menu = self;
    Ui *ui = &app->ui;
    UiKey key = ui_modal(ui, "main menu");
    draw_shade(ui);

    int count = app->desc.entry_count + (app->catalogue.campaigns.count > 0) + (app->catalogue.missions.count > 0) +
                app->catalogue.battles.count + (app->desc.save_folder != NULL) + 1 + !app->desc.in_browser;
    float buttons = (float)count * (ROW + ROW_GAP);
    Rect room = rect_inset(ui->screen, LEFT, ROW);
    Rect column = rect_anchor(room, ANCHOR_LEFT, COLUMN_WIDTH, fminf(TITLE_BLOCK + buttons, room.height));
    draw_title(ui, rect_cut_top(&column, TITLE_BLOCK, 0), app->desc.rules);
    Scroller scroller = ui_scroll_begin(ui, column, "entries", buttons, &menu->offset);
    Column entries = {scroller.content, ""};
    declare_buttons(app, &entries, key == UI_KEY_ENTER);
    ui_scroll_end(ui, &scroller);
    column.y += column.height + THEME_GAP;
    ui_paragraph(ui, column, words_translate(ui, entries.about), (LabelStyle){.shadow = true});
    console_declare_in_corner(&app->console, ui);
}

const Screen MAIN_MENU_SCREEN = {sizeof(MainMenu), declare, close_menu, open_menu, advance, .draw = draw};
