/* The editor's dialogs: the level's details (title, script, seats and teams), resizing, and the menu. */
#include "editor/screens/editor_screen.h"

#include "base/decimal.h"
#include "client/hud/players.h"
#include "client/screens/screens.h"

typedef struct DetailsDialog {
    Editor *editor;
    Details details;
    float offset;
} DetailsDialog;

enum { LABEL_WIDTH = 110 };

static void prose_row(Ui *ui, Rect *rest, Words label, char *text, size_t size, Words tip) {
    Rect row = rect_cut_top(rest, THEME_ROW, DIALOG_ROW_GAP);
    ui_label(ui, rect_cut_left(&row, LABEL_WIDTH, THEME_GAP), label, (LabelStyle){0});
    ui_text_field(ui, row, label.utf8, text, size, NULL);
    ui_tooltip(ui, tip);
}

static void player_row(Ui *ui, Rect row, Details *details, int player) {
    enum { BADGE = 24, TEAM_WIDTH = 210, FIGURE_WIDTH = 76 };
    const Words seats[] = {TR(ui, "Not set"),
                           TR(ui, "No computer"),
                           controller_title(ui, CONTROLLER_EASY),
                           controller_title(ui, CONTROLLER_NORMAL),
                           controller_title(ui, CONTROLLER_HARD),
                           TR(ui, "Optional")};
    UiId outer = ui_enter(ui, "player", player);
    player_badge(ui, rect_anchor(rect_cut_left(&row, BADGE, THEME_GAP), ANCHOR_LEFT, BADGE, BADGE), player);
    Rect team_room = rect_cut_right(&row, TEAM_WIDTH, 2 * THEME_GAP);
    int seat = details->seats[player];
    if (ui_segments(ui, row, "seat", seats, COUNT_OF(seats), &seat)) details->seats[player] = (uint8_t)seat;
    int team = details->teams[player] ? details->teams[player] : player;
    ui_label(ui, rect_cut_left(&team_room, FIGURE_WIDTH, 0), TR(ui, "Team {1}", words_number(ui, team)),
             (LabelStyle){0});
    if (ui_slider(ui, team_room, "team", (SliderRange){1, MAX_PLAYERS, 1}, &team))
        details->teams[player] = (uint8_t)(team == player ? 0 : team);
    ui_leave(ui, outer);
}

static void declare_details(void *self, App *app) {
    enum { WIDTH = 880, HEIGHT = 560, ROW = THEME_ROW + 4 };
    DetailsDialog *state = self;
    Details *details = &state->details;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "details", TR(ui, "Details"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Rect *rest = &dialog.body;
    prose_row(ui, rest, TR(ui, "Title"), details->title, sizeof details->title,
              TR(ui, "The level's name in the menus."));
    prose_row(ui, rest, TR(ui, "About"), details->about, sizeof details->about,
              TR(ui, "A sentence or two, and the objective."));
    prose_row(ui, rest, TR(ui, "Script"), details->script, sizeof details->script,
              TR(ui, "A Lua file in or under the level's folder, which makes the level a mission."));
    dialog_heading(ui, rect_cut_top(rest, THEME_ROW, 0),
                   TR(ui, "Who plays each seat, unless the match says otherwise"));
    Scroller scroller = ui_scroll_begin(ui, *rest, "players", MAX_PLAYERS * ROW, &state->offset);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        player_row(ui, rect_cut_top(&scroller.content, THEME_ROW, ROW - THEME_ROW), details, player);
    ui_scroll_end(ui, &scroller);

    Details tidy = *details;
    bool sound = details_tidy(&tidy);
    if (!sound)
        ui_label(ui, rect_inset(foot, DIALOG_BUTTON_WIDTH + THEME_GAP, 0),
                 TR(ui, "A # that stands alone would begin a comment."),
                 (LabelStyle){TEXT_SMALL + 1, THEME_BAD, .align = ALIGN_CENTRE});
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Done"), sound)) return;
    app_leave(app);
    document_set_details(state->editor->file.document, &tidy);
    document_commit(state->editor->file.document);
}

void editor_details_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(DetailsDialog), .declare = declare_details};
    *(DetailsDialog *)app_enter(app, &SCREEN) =
        (DetailsDialog){editor, .details = editor->file.document->contents.details};
}

SizeFields size_fields_make(int32_t width, int32_t depth) {
    SizeFields fields;
    (void)snprintf(fields.width, sizeof fields.width, "%d", (uint16_t)width);
    (void)snprintf(fields.depth, sizeof fields.depth, "%d", (uint16_t)depth);
    return fields;
}

static bool side_field(Ui *ui, Rect rect, Words label, char *text, size_t size, int32_t *side) {
    ui_label(ui, rect_cut_left(&rect, rect.width / 2, 0), label, (LabelStyle){0});
    ui_text_field(ui, rect, label.utf8, text, size, "0123456789");
    bool valid = decimal_read(span_of(text), (Quantity){"", 1, 1, MAX_MAP_SIDE}, side, &(Diag){0});
    if (!valid) ui_border(ui, rect, THEME_CORNER, 1.5F, THEME_BAD);
    return valid;
}

bool size_fields_declare(SizeFields *fields, Ui *ui, Rect *rest, Tile *size) {
    Rect row = rect_cut_top(rest, THEME_ROW, DIALOG_ROW_GAP);
    bool wide = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 0), TR(ui, "Width"), fields->width,
                           sizeof fields->width, &size->x);
    bool deep = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 1), TR(ui, "Depth"), fields->depth,
                           sizeof fields->depth, &size->z);
    if (!wide || !deep)
        ui_label(ui, rect_cut_top(rest, THEME_ROW, 0),
                 TR(ui, "A side is from 1 to {1} tiles.", words_number(ui, MAX_MAP_SIDE)),
                 (LabelStyle){.colour = THEME_BAD});
    return wide && deep;
}

typedef struct ResizeDialog {
    Editor *editor;
    SizeFields fields;
} ResizeDialog;

static void declare_resize(void *self, App *app) {
    enum { WIDTH = 480, HEIGHT = 280, TEXT_HEIGHT = 52 };
    ResizeDialog *state = self;
    Document *document = state->editor->file.document;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "resize", TR(ui, "Resize"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    ui_paragraph(ui, rect_cut_top(&dialog.body, TEXT_HEIGHT, 0),
                 TR(ui, "The map grows or shrinks about its centre, and all that is on it stays together."),
                 (LabelStyle){.colour = THEME_MUTED});
    Tile size = {0};
    bool valid = size_fields_declare(&state->fields, ui, &dialog.body, &size);
    int32_t losses = valid ? resize_losses(&document->contents, size.x, size.z) : 0;
    if (losses)
        ui_label(ui, rect_cut_top(&dialog.body, THEME_ROW, 0),
                 TR(ui, "Things that will fall off the edge: {1}", words_number(ui, losses)),
                 (LabelStyle){.colour = THEME_ACCENT});
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Resize"), valid)) return;
    app_leave(app);
    resize_map(document, size.x, size.z);
}

void editor_resize_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(ResizeDialog), .declare = declare_resize};
    const Terrain *terrain = &editor->file.document->contents.terrain;
    *(ResizeDialog *)app_enter(app, &SCREEN) = (ResizeDialog){editor, size_fields_make(terrain->width, terrain->depth)};
}

typedef struct EditorMenu {
    Editor *editor;
    bool opened_panel; /* a panel that it opened has closed, and then it closes too */
} EditorMenu;

static void declare_menu(void *self, App *app) {
    enum { WIDTH = 340, HEIGHT = 324 };
    EditorMenu *menu = self;
    Ui *ui = &app->ui;
    if (menu->opened_panel) {
        ui_modal(ui, "served");
        app_leave(app);
        return;
    }
    Dialog dialog = dialog_begin(ui, "editor menu", TR(ui, "Editor"), WIDTH, HEIGHT);
    int depth = app->depth;
    if (dialog_menu_button(ui, &dialog, TR(ui, "Resume"), LOOK_PRIMARY) || dialog.accepted || dialog.dismissed)
        app_leave(app);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Save as…"), LOOK_PLAIN)) editor_save_as(menu->editor, app);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Main menu"), LOOK_PLAIN))
        editor_exit(menu->editor, app, EDITOR_TO_MAIN_MENU);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Quit"), LOOK_PLAIN)) editor_exit(menu->editor, app, EDITOR_QUIT);
    menu->opened_panel = app->depth > depth;
}

void editor_menu_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(EditorMenu), .declare = declare_menu};
    ((EditorMenu *)app_enter(app, &SCREEN))->editor = editor;
}
