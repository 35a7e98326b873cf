/* The multiplayer menu: the player's name, and then hosting, joining by a link, or rejoining a match. */
#include "client/network/seat_file.h"
#include "client/screens/dialog.h"
#include "client/screens/network/network_match.h"
#include "ui/widgets.h"

enum { WIDTH = 720, HEIGHT = 430, HEADING = 24, SECTION_GAP = 18, PASTE_WIDTH = 90, LINK_SIZE = 512 };
enum { MAX_REJOINS = 3, REJOIN_GAP = 6 };

typedef struct Multiplayer {
    bool begun;
    Invitation rejoins[MAX_REJOINS]; /* newest first */
    int rejoin_count;
    char link[LINK_SIZE];
    char error[DIAG_TEXT_SIZE];
} Multiplayer;

const char *multiplayer_seat_folder(Arena *arena, App *app) {
    if (!app->desc.settings_path) return NULL;
    const char *own_folder = path_folder(arena, app->desc.settings_path);
    const char *folder = path_join(arena, own_folder, "seats");
    seat_files_migrate(folder, path_join(arena, own_folder, "last-match.txt"), &app->errors);
    return folder;
}

/* Without the seat's key, so that the server picks one of this machine's seats that no window is using. */
static void offer_rejoin(Multiplayer *multiplayer, Invitation link) {
    link.seat[0] = '\0';
    for (int i = 0; i < multiplayer->rejoin_count; i++)
        if (keys_equal(multiplayer->rejoins[i].token, link.token)) return;
    if (multiplayer->rejoin_count < MAX_REJOINS) multiplayer->rejoins[multiplayer->rejoin_count++] = link;
}

static void begin(Multiplayer *multiplayer, App *app) {
    SCOPED Arena scratch = {0};
    multiplayer->begun = true;
    SeatFiles seats = seat_files_list(&scratch, multiplayer_seat_folder(&scratch, app));
    for (int32_t i = 0; i < seats.count; i++) offer_rejoin(multiplayer, seats.items[i].rejoin_link);
    ui_focus(&app->ui, app->settings.name[0] ? "link" : "name", "");
}

/* Returns the row under the heading. */
static Rect section(Ui *ui, Rect *rest, Words heading) {
    dialog_heading(ui, rect_cut_top(rest, HEADING, 2), heading);
    return rect_cut_top(rest, DIALOG_BUTTON_HEIGHT, SECTION_GAP);
}

static void on_error(void *self, Where where, const char *message) {
    (void)where;
    Multiplayer *multiplayer = self;
    (void)snprintf(multiplayer->error, sizeof multiplayer->error, "%s", message);
}

static void declare_join(Multiplayer *multiplayer, App *app, Rect row) {
    Ui *ui = &app->ui;
    Rect join = rect_cut_right(&row, DIALOG_BUTTON_WIDTH, THEME_GAP);
    Rect paste = rect_cut_right(&row, PASTE_WIDTH, THEME_GAP);
    if (ui_text_field(ui, row, "link", multiplayer->link, sizeof multiplayer->link, NULL)) multiplayer->error[0] = '\0';
    if (!multiplayer->link[0])
        ui_label(ui, rect_inset(row, 1.5F * THEME_GAP, 0), TR(ui, "The link that the host gave you"),
                 (LabelStyle){.colour = colour_faded(THEME_MUTED, 0.7F)});
    if (ui_button(ui, paste, TR(ui, "Paste"), LOOK_PLAIN)) {
        multiplayer->link[0] = '\0';
        ui_focus(ui, "link", multiplayer->link);
        app->requests.paste = true;
    }
    bool asked = ui_button(ui, join, TR(ui, "Join"), multiplayer->link[0] ? LOOK_PRIMARY : LOOK_DISABLED) ||
                 (multiplayer->link[0] && ui_closing_key(ui, "link") == UI_KEY_ENTER);
    LobbyPlan plan = {0};
    if (asked && invitation_parse(multiplayer->link, &plan.invitation, &(Diag){.listener = {multiplayer, on_error}}))
        lobby_enter(app, &plan);
}

/* The last match is beside Back, and the earlier ones above it. */
static void declare_rejoins(const Multiplayer *multiplayer, App *app, Rect foot) {
    Ui *ui = &app->ui;
    for (int i = 0; i < multiplayer->rejoin_count; i++) {
        Rect row = foot;
        row.y -= (float)(i * (DIALOG_BUTTON_HEIGHT + REJOIN_GAP));
        Words host = words_verbatim(multiplayer->rejoins[i].host);
        UiId outer = ui_enter(ui, "rejoin", i);
        if (ui_button(ui, rect_cut_right(&row, DIALOG_BUTTON_WIDTH, 1.5F * THEME_GAP), TR(ui, "Rejoin"), LOOK_PLAIN))
            lobby_enter(app, &(LobbyPlan){.invitation = multiplayer->rejoins[i]});
        ui_leave(ui, outer);
        ui_label(ui, row, i ? TR(ui, "An earlier match, at {1}", host) : TR(ui, "Your last match, at {1}", host),
                 (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
    }
}

static void declare(void *self, App *app) {
    Multiplayer *multiplayer = self;
    Ui *ui = &app->ui;
    int earlier = int_max(multiplayer->rejoin_count - 1, 0);
    Dialog dialog = dialog_begin(ui, "multiplayer", TR(ui, "Multiplayer"), WIDTH,
                                 (float)(HEIGHT + earlier * (DIALOG_BUTTON_HEIGHT + REJOIN_GAP)));
    if (!multiplayer->begun) begin(multiplayer, app);
    Rect foot = dialog_foot(&dialog);
    LabelStyle aside = {.colour = THEME_MUTED};

    Rect row = section(ui, &dialog.body, TR(ui, "Your name"));
    ui_text_field(ui, rect_cut_left(&row, row.width / 2, 0), "name", app->settings.name, MEMBER_NAME_SIZE, NULL);

    row = section(ui, &dialog.body, TR(ui, "Host a match"));
    bool can_host = !app->desc.in_browser;
    if (can_host && ui_button(ui, rect_cut_right(&row, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Host"), LOOK_PLAIN))
        app_enter(app, &HOSTING_SCREEN);
    ui_label(ui, row,
             can_host ? TR(ui, "Pick what to play, and get a link to send to the others.")
                      : TR(ui, "A browser cannot host. One of you needs the desktop game for that."),
             aside);

    declare_join(multiplayer, app, section(ui, &dialog.body, TR(ui, "Join a match")));
    dialog.body.y -= SECTION_GAP - THEME_GAP;
    if (multiplayer->error[0])
        ui_paragraph(ui, dialog.body, TR(ui, "That link will not do: {1}", words_verbatim(multiplayer->error)),
                     (LabelStyle){TEXT_SMALL + 1, .colour = THEME_BAD});

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    declare_rejoins(multiplayer, app, foot);
}

const Screen MULTIPLAYER_SCREEN = {sizeof(Multiplayer), .declare = declare};
