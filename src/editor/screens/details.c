/* The panel of what has no place on the map: the title, the script, the seats and the teams. */
#include "editor/screens/editing.h"

#include "client/hud/players.h"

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
    const Words seats[] = {TR(ui, "Not set"), TR(ui, "No computer"), controller_title(ui, CONTROLLER_EASY),
                           controller_title(ui, CONTROLLER_NORMAL), controller_title(ui, CONTROLLER_HARD)};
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
    enum { WIDTH = 760, HEIGHT = 560, ROW = THEME_ROW + 4 };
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
