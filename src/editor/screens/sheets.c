/* The panels that cover the editor: its menu, the level's details and its size. */
#include "editor/screens/editing.h"

#include "base/decimal.h"
#include "client/players.h"
#include "client/screens/screens.h"
#include "editor/resize.h"

static bool menu_button(Ui *ui, Sheet *sheet, Words label, ButtonLook look) {
    return ui_button(ui, rect_cut_top(&sheet->body, SHEET_BUTTON_HEIGHT, THEME_GAP + 2), label, look);
}

typedef struct Menu {
    Editor *editor;
    bool served; /* a panel that it opened has closed, and then it closes too */
} Menu;

static void declare_menu(void *self, App *app) {
    enum { WIDTH = 340, HEIGHT = 324 };
    Menu *menu = self;
    Ui *ui = &app->ui;
    if (menu->served) {
        ui_modal(ui, "served");
        app_leave(app);
        return;
    }
    Sheet sheet = sheet_begin(ui, "editor menu", TR(ui, "Editor"), WIDTH, HEIGHT);
    int depth = app->depth;
    if (menu_button(ui, &sheet, TR(ui, "Resume"), LOOK_PRIMARY) || sheet.accepted || sheet.dismissed) app_leave(app);
    if (menu_button(ui, &sheet, TR(ui, "Save as…"), LOOK_PLAIN)) editor_save_as(menu->editor, app);
    if (menu_button(ui, &sheet, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (menu_button(ui, &sheet, TR(ui, "Main menu"), LOOK_PLAIN)) editor_depart(menu->editor, app, DEPARTURE_MAIN_MENU);
    if (menu_button(ui, &sheet, TR(ui, "Quit"), LOOK_PLAIN)) editor_depart(menu->editor, app, DEPARTURE_QUIT);
    menu->served = app->depth > depth;
}

void editor_menu_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(Menu), .declare = declare_menu};
    ((Menu *)app_enter(app, &SCREEN))->editor = editor;
}

/* Returns whether it is confirmed, and closes the panel either way once it is answered. */
static bool confirm(App *app, const Sheet *sheet, Rect foot, Words label, bool allowed) {
    Ui *ui = &app->ui;
    if (ui_button(ui, rect_cut_left(&foot, SHEET_BUTTON_WIDTH, 0), TR(ui, "Back"), LOOK_PLAIN) || sheet->dismissed)
        app_leave(app);
    bool clicked =
        ui_button(ui, rect_cut_right(&foot, SHEET_BUTTON_WIDTH, 0), label, allowed ? LOOK_PRIMARY : LOOK_DISABLED);
    if (!allowed || !(clicked || sheet->accepted)) return false;
    app_leave(app);
    return true;
}

typedef struct DetailsSheet {
    Editor *editor;
    Details details;
    float offset;
} DetailsSheet;

enum { LABEL_WIDTH = 110 };

static void prose_row(Ui *ui, Rect *rest, Words label, char *text, size_t size, Words tip) {
    Rect row = rect_cut_top(rest, THEME_ROW, SHEET_ROW_GAP);
    ui_label(ui, rect_cut_left(&row, LABEL_WIDTH, THEME_GAP), label, (Lettering){0});
    ui_text_field(ui, row, label.utf8, text, size, NULL);
    ui_tooltip(ui, tip);
}

static void player_row(Ui *ui, Rect row, Details *details, int player) {
    enum { BADGE = 24, TEAM_WIDTH = 210, FIGURE_WIDTH = 76 };
    const Words seats[] = {TR(ui, "Not set"), TR(ui, "No computer"), controller_title(ui, CONTROLLER_EASY),
                           controller_title(ui, CONTROLLER_NORMAL), controller_title(ui, CONTROLLER_HARD)};
    UiId outer = ui_enter(ui, "player", player);
    player_badge(ui, rect_anchor(rect_cut_left(&row, BADGE, THEME_GAP), ANCHOR_LEFT, BADGE, BADGE), player);
    Rect team_room = rect_cut_right(&row, TEAM_WIDTH, 2 * THEME_GAP);
    int seat = details->seats[player];
    if (ui_segments(ui, row, "seat", seats, COUNT_OF(seats), &seat)) details->seats[player] = (uint8_t)seat;
    int team = details->teams[player] ? details->teams[player] : player;
    ui_label(ui, rect_cut_left(&team_room, FIGURE_WIDTH, 0), TR(ui, "Team {1}", words_number(ui, team)),
             (Lettering){0});
    if (ui_slider(ui, team_room, "team", (SliderRange){1, MAX_PLAYERS, 1}, &team))
        details->teams[player] = (uint8_t)(team == player ? 0 : team);
    ui_leave(ui, outer);
}

static void declare_details(void *self, App *app) {
    enum { WIDTH = 760, HEIGHT = 560, ROW = THEME_ROW + 4 };
    DetailsSheet *state = self;
    Details *details = &state->details;
    Ui *ui = &app->ui;
    Sheet sheet = sheet_begin(ui, "details", TR(ui, "Details"), WIDTH, HEIGHT);
    Rect foot = sheet_foot(&sheet);
    Rect *rest = &sheet.body;
    prose_row(ui, rest, TR(ui, "Title"), details->title, sizeof details->title,
              TR(ui, "The level's name in the menus."));
    prose_row(ui, rest, TR(ui, "About"), details->about, sizeof details->about,
              TR(ui, "A sentence or two, and the objective."));
    prose_row(ui, rest, TR(ui, "Script"), details->script, sizeof details->script,
              TR(ui, "A Lua file in or under the level's folder, which makes the level a mission."));
    sheet_heading(ui, rect_cut_top(rest, THEME_ROW, 0), TR(ui, "Who plays each seat, unless the match says otherwise"));
    Scroller scroller = ui_scroll_begin(ui, *rest, "players", MAX_PLAYERS * ROW, &state->offset);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        player_row(ui, rect_cut_top(&scroller.content, THEME_ROW, ROW - THEME_ROW), details, player);
    ui_scroll_end(ui, &scroller);

    Details tidy = *details;
    bool sound = details_tidy(&tidy);
    if (!sound)
        ui_label(ui, rect_inset(foot, SHEET_BUTTON_WIDTH + THEME_GAP, 0),
                 TR(ui, "A # that stands alone would begin a comment."),
                 (Lettering){TEXT_SMALL + 1, THEME_BAD, .align = ALIGN_CENTRE});
    if (!confirm(app, &sheet, foot, TR(ui, "Done"), sound)) return;
    document_set_details(state->editor->file.document, &tidy);
    document_commit(state->editor->file.document);
}

void editor_details_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(DetailsSheet), .declare = declare_details};
    *(DetailsSheet *)app_enter(app, &SCREEN) =
        (DetailsSheet){editor, .details = editor->file.document->contents.details};
}

SizeFields size_fields_make(int32_t width, int32_t depth) {
    SizeFields fields;
    (void)snprintf(fields.width, sizeof fields.width, "%d", (uint16_t)width);
    (void)snprintf(fields.depth, sizeof fields.depth, "%d", (uint16_t)depth);
    return fields;
}

static bool side_field(Ui *ui, Rect rect, Words label, char *text, size_t size, int32_t *side) {
    ui_label(ui, rect_cut_left(&rect, rect.width / 2, 0), label, (Lettering){0});
    ui_text_field(ui, rect, label.utf8, text, size, "0123456789");
    bool valid = decimal_read(span_of(text), (Quantity){"", 1, 1, MAX_MAP_SIDE}, side, &(Diag){0});
    if (!valid) ui_border(ui, rect, THEME_CORNER, 1.5F, THEME_BAD);
    return valid;
}

bool size_fields_declare(SizeFields *fields, Ui *ui, Rect *rest, Tile *size) {
    Rect row = rect_cut_top(rest, THEME_ROW, SHEET_ROW_GAP);
    bool wide = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 0), TR(ui, "Width"), fields->width,
                           sizeof fields->width, &size->x);
    bool deep = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 1), TR(ui, "Depth"), fields->depth,
                           sizeof fields->depth, &size->z);
    if (!wide || !deep)
        ui_label(ui, rect_cut_top(rest, THEME_ROW, 0),
                 TR(ui, "A side is from 1 to {1} tiles.", words_number(ui, MAX_MAP_SIDE)),
                 (Lettering){.colour = THEME_BAD});
    return wide && deep;
}

typedef struct ResizeSheet {
    Editor *editor;
    SizeFields fields;
} ResizeSheet;

static void declare_resize(void *self, App *app) {
    enum { WIDTH = 480, HEIGHT = 280, TEXT_HEIGHT = 52 };
    ResizeSheet *state = self;
    Document *document = state->editor->file.document;
    Ui *ui = &app->ui;
    Sheet sheet = sheet_begin(ui, "resize", TR(ui, "Resize"), WIDTH, HEIGHT);
    Rect foot = sheet_foot(&sheet);
    ui_paragraph(ui, rect_cut_top(&sheet.body, TEXT_HEIGHT, 0),
                 TR(ui, "The map grows or shrinks about its centre, and all that is on it stays together."),
                 (Lettering){.colour = THEME_MUTED});
    Tile size = {0};
    bool valid = size_fields_declare(&state->fields, ui, &sheet.body, &size);
    int32_t losses = valid ? resize_losses(&document->contents, size.x, size.z) : 0;
    if (losses)
        ui_label(ui, rect_cut_top(&sheet.body, THEME_ROW, 0),
                 TR(ui, "Things that will fall off the edge: {1}", words_number(ui, losses)),
                 (Lettering){.colour = THEME_ACCENT});
    if (confirm(app, &sheet, foot, TR(ui, "Resize"), valid)) resize_map(document, size.x, size.z);
}

void editor_resize_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(ResizeSheet), .declare = declare_resize};
    const Terrain *terrain = &editor->file.document->contents.terrain;
    *(ResizeSheet *)app_enter(app, &SCREEN) = (ResizeSheet){editor, size_fields_make(terrain->width, terrain->depth)};
}
