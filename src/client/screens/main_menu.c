/* The main menu: the game's title and its buttons, over its backdrop. */
#include "client/screens/menu_buttons.h"
#include "client/screens/screens.h"
#include "ui/picture.h"
#include "ui/widgets.h"

enum { LEFT = 64, COLUMN_WIDTH = 320, TITLE_SIZE = 96, TITLE_BLOCK = 150, ROW = 48, ROW_GAP = 10 };

#define LEAST_SQUEEZE 0.58F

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
    else if (!ui_picture(ui, ui->screen, app->desc.rules->ui->menu_picture.path, (PictureStyle){.fit = PICTURE_COVER}))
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
    UiQuad quad = quad_box(ui_pixels(ui, rect), 0, colour_faded(THEME_WELL, 0.85F));
    quad.ramp = FADE * ui->scale;
    draw_list_add(&ui->list, quad);
}

/* False if the game has none. A wide logo runs on past the buttons. */
static bool draw_logo(Ui *ui, Rect rect, const char *path) {
    Rect size = ui_picture_size(ui, path);
    if (size.width <= 0) return false;
    rect.height -= ROW_GAP;
    float width = fminf(rect.height * size.width / size.height, ui->screen.width - 2 * LEFT);
    rect.width = fmaxf(rect.width, width);
    return ui_picture(ui, rect, path, (PictureStyle){0});
}

/* A long title runs on past the buttons, and then shrinks. */
static void draw_title(Ui *ui, Rect rect, const Rules *rules) {
    if (draw_logo(ui, rect, rules->ui->logo.path)) return;
    Words title = words_translate(ui, rules->game.label.title);
    float size = TITLE_SIZE * rect.height / TITLE_BLOCK;
    LabelStyle style = {size, .bold = true, .shadow = true, .title = true};
    rect.width = ui->screen.width - 2 * LEFT;
    style.size = floorf(size * rect.width / fmaxf(ui_label_width(ui, title, style), rect.width));
    Rect line = rect_cut_top(&rect, size, 4);
    line = rect_cut_bottom(&line, style.size, 0);
    line.x -= style.size / 20; /* the first letter's own margin */
    ui_label(ui, line, title, style);
    ui_box(ui, (Rect){rect.x, rect.y + 10, 72, 4}, 2, THEME_ACCENT);
}

/* Load and Replays share a row, so that the column still fits a small window. */
static bool shares_row_with_next(const MenuButtons *buttons, int index) {
    return index + 1 < buttons->count && buttons->items[index].kind == MENU_LOAD &&
           buttons->items[index + 1].kind == MENU_REPLAYS;
}

/* Returns the `about` text of the button that is pointed at. Enter presses the first. */
static const char *declare_buttons(App *app, const MenuButtons *buttons, Rect rest, float squeeze, bool accepted) {
    Ui *ui = &app->ui;
    const char *about = "";
    Rect row = {0};
    for (int i = 0, battles = 0; i < buttons->count; i++) {
        const MenuButton *button = &buttons->items[i];
        bool is_second = i && shares_row_with_next(buttons, i - 1);
        if (!is_second) row = rect_cut_top(&rest, ROW * squeeze, ROW_GAP * squeeze);
        Rect rect = is_second || shares_row_with_next(buttons, i) ? rect_cell(row, 2, 1, ROW_GAP, is_second) : row;
        /* Two levels may have one title. */
        UiId outer = button->level ? ui_enter(ui, "scenario", battles++) : UI_NOBODY;
        bool clicked = ui_button(ui, rect, words_translate(ui, button->title), i ? LOOK_PLAIN : LOOK_PRIMARY);
        if (ui_is_indicated(ui)) about = button->about;
        if (button->level) ui_leave(ui, outer);
        if (clicked || (accepted && !i)) menu_button_press(app, button);
    }
    return about;
}

static void declare_other_games(App *app) {
    enum { WIDTH = 200, MARGIN = 12, HEADING = 20 };
    Ui *ui = &app->ui;
    ShippedGames games = app->desc.other_games;
    if (!games.count) return;
    float height = 2 * MARGIN + HEADING + (float)games.count * (THEME_ROW + THEME_GAP);
    Rect rest = rect_inset(ui_panel(ui, ANCHOR_BOTTOM_RIGHT, WIDTH, height), MARGIN, MARGIN);
    ui_label(ui, rect_cut_top(&rest, HEADING, THEME_GAP), TR(ui, "More games"),
             (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_CENTRE});
    UiId outer = ui_enter(ui, "games", 0);
    for (const ShippedGame *game = games.items; game < games.items + games.count; game++) {
        if (ui_button(ui, rect_cut_top(&rest, THEME_ROW, THEME_GAP), words_verbatim(game->title), LOOK_PLAIN)) {
            app->next_game = game;
            app->quit = true;
        }
    }
    ui_leave(ui, outer);
}

static void declare(void *self, App *app) {
    MainMenu *menu = self;
    Ui *ui = &app->ui;
    UiKey key = ui_modal(ui, "main menu");
    draw_shade(ui);

    MenuButtons entries = menu_buttons_list(app);
    int count = entries.count;
    for (int i = 0; i < entries.count; i++) count -= shares_row_with_next(&entries, i);
    float buttons = (float)count * (ROW + ROW_GAP);
    Rect room = rect_inset(ui->screen, LEFT, ROW);
    /* In a low window everything shrinks before the last buttons have to scroll. */
    float squeeze = glm_clamp((room.height - 1) / (TITLE_BLOCK + buttons), LEAST_SQUEEZE, 1);
    buttons *= squeeze;
    Rect column = rect_anchor(room, ANCHOR_LEFT, COLUMN_WIDTH, fminf(TITLE_BLOCK * squeeze + buttons + 1, room.height));
    draw_title(ui, rect_cut_top(&column, TITLE_BLOCK * squeeze, 0), app->desc.rules);
    Scroller scroller = ui_scroll_begin(ui, column, "entries", buttons, &menu->offset);
    const char *about = declare_buttons(app, &entries, scroller.content, squeeze, key == UI_KEY_ENTER);
    ui_scroll_end(ui, &scroller);
    column.y += column.height + THEME_GAP;
    ui_paragraph(ui, column, words_translate(ui, about), (LabelStyle){.shadow = true});
    declare_other_games(app);
    console_declare_in_corner(&app->console, ui);
}

const Screen MAIN_MENU_SCREEN = {sizeof(MainMenu), declare, close_menu, open_menu, advance, .draw = draw};
