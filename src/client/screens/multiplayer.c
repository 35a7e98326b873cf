/* The way into a networked match: a name, and then hosting, a link, or the last match again. */
#include "client/screens/sheet.h"
#include "client/screens/together.h"
#include "ui/focus.h"

#include <string.h>

enum { WIDTH = 720, HEIGHT = 430, HEADING = 24, SECTION_GAP = 18, PASTE_WIDTH = 90, LINK_SIZE = 512 };

typedef struct Multiplayer {
    bool begun, can_rejoin;
    Invitation way_back;
    char link[LINK_SIZE];
    char fault[DIAG_TEXT_SIZE];
} Multiplayer;

const char *multiplayer_memory_path(Arena *arena, const App *app) {
    const char *settings = app->desc.settings_path;
    return settings ? path_join(arena, path_folder(arena, settings), "last-match.txt") : NULL;
}

static void begin(Multiplayer *multiplayer, App *app) {
    Arena scratch = {0};
    multiplayer->begun = true;
    multiplayer->can_rejoin = party_recall(multiplayer_memory_path(&scratch, app), &multiplayer->way_back);
    arena_free(&scratch);
    ui_focus(&app->ui, app->settings.name[0] ? "link" : "name", "");
}

/* Returns the row under the heading. */
static Rect section(Ui *ui, Rect *rest, Words heading) {
    sheet_heading(ui, rect_cut_top(rest, HEADING, 2), heading);
    return rect_cut_top(rest, SHEET_BUTTON_HEIGHT, SECTION_GAP);
}

static void hear_fault(void *self, Where where, const char *message) {
    (void)where;
    Multiplayer *multiplayer = self;
    (void)snprintf(multiplayer->fault, sizeof multiplayer->fault, "%s", message);
}

static void declare_join(Multiplayer *multiplayer, App *app, Rect row) {
    Ui *ui = &app->ui;
    Rect join = rect_cut_right(&row, SHEET_BUTTON_WIDTH, THEME_GAP);
    Rect paste = rect_cut_right(&row, PASTE_WIDTH, THEME_GAP);
    if (ui_text_field(ui, row, "link", multiplayer->link, sizeof multiplayer->link, NULL)) multiplayer->fault[0] = '\0';
    if (!multiplayer->link[0])
        ui_label(ui, rect_inset(row, 1.5F * THEME_GAP, 0), TR(ui, "The link that the host gave you"),
                 (Lettering){.colour = colour_faded(THEME_MUTED, 0.7F)});
    if (ui_button(ui, paste, TR(ui, "Paste"), LOOK_PLAIN)) {
        multiplayer->link[0] = '\0';
        ui_focus(ui, "link", multiplayer->link);
        app->wishes.paste = true;
    }
    bool asked = ui_button(ui, join, TR(ui, "Join"), multiplayer->link[0] ? LOOK_PRIMARY : LOOK_DISABLED) ||
                 (multiplayer->link[0] && ui_closing_key(ui, "link") == UI_KEY_ENTER);
    LobbyPlan plan = {0};
    if (asked && invitation_parse(multiplayer->link, &plan.invitation, &(Diag){.listener = {multiplayer, hear_fault}}))
        lobby_enter(app, &plan);
}

static void declare(void *self, App *app) {
    Multiplayer *multiplayer = self;
    Ui *ui = &app->ui;
    Sheet sheet = sheet_begin(ui, "multiplayer", TR(ui, "Multiplayer"), WIDTH, HEIGHT);
    if (!multiplayer->begun) begin(multiplayer, app);
    Rect foot = sheet_foot(&sheet);
    Lettering aside = {.colour = THEME_MUTED};

    Rect row = section(ui, &sheet.body, TR(ui, "Your name"));
    ui_text_field(ui, rect_cut_left(&row, row.width / 2, 0), "name", app->settings.name, MEMBER_NAME_SIZE, NULL);

    row = section(ui, &sheet.body, TR(ui, "Host a match"));
    bool can_host = !app->desc.in_browser;
    if (can_host && ui_button(ui, rect_cut_right(&row, SHEET_BUTTON_WIDTH, THEME_GAP), TR(ui, "Host"), LOOK_PLAIN))
        app_enter(app, &HOSTING_SCREEN);
    ui_label(ui, row,
             can_host ? TR(ui, "Pick what to play, and get a link to send to the others.")
                      : TR(ui, "A browser cannot host. One of you needs the desktop game for that."),
             aside);

    declare_join(multiplayer, app, section(ui, &sheet.body, TR(ui, "Join a match")));
    sheet.body.y -= SECTION_GAP - THEME_GAP;
    if (multiplayer->fault[0])
        ui_paragraph(ui, sheet.body, TR(ui, "That link will not do: {1}", words_verbatim(multiplayer->fault)),
                     (Lettering){TEXT_SMALL + 1, .colour = THEME_BAD});

    if (sheet_back(ui, &sheet, &foot)) app_leave(app);
    if (!multiplayer->can_rejoin) return;
    if (ui_button(ui, rect_cut_right(&foot, SHEET_BUTTON_WIDTH, 1.5F * THEME_GAP), TR(ui, "Rejoin"), LOOK_PLAIN))
        lobby_enter(app, &(LobbyPlan){.invitation = multiplayer->way_back});
    aside.align = ALIGN_RIGHT;
    ui_label(ui, foot, TR(ui, "Your last match, at {1}", words_verbatim(multiplayer->way_back.host)), aside);
}

const Screen MULTIPLAYER_SCREEN = {sizeof(Multiplayer), .declare = declare};
