/* The lobby screen, where people meet before a networked match, and where one who joins later waits for it to load. */
#include "client/packs/art.h"
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/network/network_match.h"
#include "client/screens/screens.h"
#include "os/clock.h"

#include <string.h>

#define COPIED_SECONDS 2.0

enum { WIDTH = 980, HEIGHT = 680, MAP_WIDTH = 240, COLUMN_GAP = 16, LEAST_CHAT = 130, LINE = 22, COPY_WIDTH = 96 };
enum { DOWNLOAD_NS_A_FRAME = 30 * NS_PER_MS };

typedef enum ArtState { ART_UNKNOWN, ART_ASKED_FOR, ART_SETTLED } ArtState;

typedef struct SharedLink {
    const char *url; /* NULL if this member does not have it */
    double copied_until;
} SharedLink;

typedef struct LobbyScreen {
    Arena arena;
    LobbyPlan plan;
    NetClient *net;
    MapPreview preview; /* with no level until that has come */
    ArtState art_state;
    Arena art_arena;
    const GameFolder *art; /* NULL for the app's own */
    Chat chat;
    float seats_offset, options_offset;
    SharedLink links[ACCESS_COUNT];
    bool leaving, stuck; /* leaving for the match; the match could not be opened */
} LobbyScreen;

static HostedServer *start_host(const LobbyPlan *plan, App *app, Diag *diag) {
    HostedServerDesc desc = {app->desc.game,
                             {plan->level, app->desc.rules, app->desc.seed + (uint64_t)app->match_count,
                              .machine = app->desc.machine, .library = app->script_library.library.files,
                              .game_script = app->script_library.game},
                             plan->save_path,
                             plan->on_network,
                             app->desc.save_folder};
    if (plan->level && plan->level->script.path) seats_follow_level(desc.match.seats, HERO, plan->level);
    return hosted_server_start(&desc, &app->errors, diag);
}

static bool open_lobby(void *self, App *app, Diag *diag) {
    LobbyScreen *screen = self;
    const LobbyPlan *plan = &screen->plan;
    NetClientDesc desc = {plan->invitation,
                          .name = plan->name ? plan->name : app->settings.name,
                          app->desc.machine,
                          app->script_library.library.files,
                          multiplayer_seat_folder(&screen->arena, app),
                          plan->spectates};
    if (plan->level || plan->save_path) {
        desc.host = start_host(plan, app, diag);
        if (!desc.host) return false;
        Invitation to_watch = hosted_server_invitation(desc.host, ACCESS_SPECTATOR);
        screen->links[ACCESS_SPECTATOR].url = invitation_format(&screen->arena, &to_watch);
    }
    screen->net = net_client_join(&desc, diag);
    return screen->net != NULL;
}

static void close_lobby(void *self) {
    LobbyScreen *screen = self;
    net_client_leave(screen->net);
    arena_free(&screen->art_arena);
    arena_free(&screen->arena);
}

/* Chooses the art. The app's own is used when it is the same, when the server sends none, or when the download fails.
 */
static void choose_art(LobbyScreen *screen, App *app) {
    Arena *arena = &screen->art_arena;
    Guest *guest = net_client_guest(screen->net);
    const Rules *rules = &guest_scenario(guest)->rules;
    uint64_t hash = net_client_status(screen->net)->art_hash;
    Bytes download = guest_download(guest, DOWNLOAD_ART);
    if (screen->art_state == ART_ASKED_FOR && !download.size) return;
    screen->art_state = ART_SETTLED;
    const char *cache = folder_of_cache(arena);
    if (cache) cache = path_join(arena, cache, "myriad/art");
    bool at_hand = download.size || (cache && art_is_unpacked(hash, cache));
    if (!hash || (!at_hand && art_is_of(hash, rules, app->desc.game))) return;
    GameFolder *art = ARENA_NEW(arena, GameFolder);
    if (!cache) {
        diag_error(&app->errors, NOWHERE, "there is nowhere to keep this game's art; set HOME");
    } else if (!at_hand) {
        guest_request_download(guest, DOWNLOAD_ART);
        screen->art_state = ART_ASKED_FOR;
    } else if ((!download.size || art_unpack(download, cache, &app->errors)) &&
               art_open(arena, hash, cache, rules, art, &app->errors)) {
        screen->art = art;
    }
}

static bool awaits_download(const LobbyScreen *screen) {
    const Guest *guest = net_client_guest(screen->net);
    GuestPhase phase = guest_status(guest)->phase;
    if (phase == GUEST_CONNECTING || phase == GUEST_FAILED) return false;
    return !guest_scenario(guest) || (phase == GUEST_LOADING && !guest_match(guest)) ||
           (screen->art_state == ART_ASKED_FOR && !guest_download(guest, DOWNLOAD_ART).size);
}

/* One poll takes in only a little, so a download would otherwise go at the speed of the frames. */
static void take_messages(const LobbyScreen *screen) {
    int64_t until_ns = clock_now_ns() + DOWNLOAD_NS_A_FRAME;
    net_client_poll(screen->net, 0);
    while (awaits_download(screen) && clock_now_ns() < until_ns) net_client_poll(screen->net, NS_PER_MS);
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    (void)world;
    LobbyScreen *screen = self;
    Ui *ui = &app->ui;
    ui_gradient(ui, rect_inset(ui->screen, -2, -2), 0, (Colour)COLOUR(0x27303f), (Colour)COLOUR(0x7a5236));
    take_messages(screen);
    const GuestStatus *status = net_client_refresh_status(screen->net, &app->errors);
    if (chat_update(&screen->chat, status, ui->seconds)) sounds_cue(app->sounds, CUE_SELECT);
    const Scenario *scenario = guest_scenario(net_client_guest(screen->net));
    if (!scenario || status->phase == GUEST_FAILED) return;
    /* The server's art is loaded only for the match, so another game's map shows in the colours that its rules give. */
    const Visuals *visuals = scenario->rules.fingerprint == app->desc.rules->fingerprint ? app->visuals : NULL;
    if (!screen->preview.level)
        screen->preview = map_preview_make(&screen->arena, &scenario->level, &scenario->rules, visuals, app->frame);
    if (net_client_is_host(screen->net)) screen->art_state = ART_SETTLED;
    if (screen->art_state != ART_SETTLED) choose_art(screen, app);
    screen->stuck = screen->leaving;
    if (screen->leaving || covered || app->errors.count || screen->art_state != ART_SETTLED ||
        !guest_match(net_client_guest(screen->net)))
        return;
    screen->leaving = true;
    network_match_enter(app, screen->net, screen->art, &screen->art_arena, &screen->chat);
}

static bool draw(void *self, App *app) {
    (void)self;
    return painter_draw_ui(app->painter, &app->ui.list, app->input->width, app->input->height);
}

static Words loading_state(const LobbyScreen *screen, Ui *ui) {
    const GuestStatus *status = net_client_status(screen->net);
    if (status->phase == GUEST_CONNECTING)
        return status->member ? TR(ui, "The connection was lost. Trying to get back in…")
                              : TR(ui, "Connecting to {1}…", words_verbatim(screen->plan.invitation.host));
    if (!screen->preview.level) return TR(ui, "Downloading the rules and the map…");
    return screen->art_state == ART_ASKED_FOR ? TR(ui, "Downloading the game's art…") : TR(ui, "Loading the match…");
}

/* A notice that is shown in place of the lobby. */
static void declare_notice(const LobbyScreen *screen, App *app) {
    Ui *ui = &app->ui;
    const GuestStatus *status = net_client_status(screen->net);
    bool failed = status->phase == GUEST_FAILED || screen->stuck;
    Words title = net_client_is_host(screen->net) ? TR(ui, "Hosting") : TR(ui, "Joining");
    Words text = loading_state(screen, ui);
    if (failed) {
        title = status->member ? TR(ui, "Disconnected") : TR(ui, "Could not join");
        text = screen->stuck ? TR(ui, "The match could not be opened.") : network_error_text(ui, status);
    }
    Dialog dialog = dialog_begin_message(ui, failed ? "refused" : "joining", title, text);
    Rect foot = dialog_foot(&dialog);
    if (ui_button(ui, rect_cut_right(&foot, DIALOG_BUTTON_WIDTH, COLUMN_GAP),
                  failed ? TR(ui, "Main menu") : TR(ui, "Cancel"), failed ? LOOK_PRIMARY : LOOK_PLAIN) ||
        dialog.dismissed || (failed && dialog.accepted))
        app_enter(app, &MAIN_MENU_SCREEN);
    if (!failed && status->download_percent < 100)
        ui_progress(ui, rect_anchor(foot, ANCHOR_LEFT, foot.width, THEME_GAP), (float)status->download_percent / 100,
                    THEME_ACCENT);
}

static void declare_link(SharedLink *links, LinkAccess access, App *app, Rect *rest, Words title, Words remark) {
    Ui *ui = &app->ui;
    SharedLink *link = &links[access];
    if (!link->url) return;
    UiId outer = ui_enter(ui, "link", (int)access);
    Rect head = rect_cut_top(rest, LINE, 0);
    Rect row = rect_cut_top(rest, 32, THEME_GAP);
    dialog_heading(ui, rect_cut_left(&head, head.width / 3, 0), title);
    ui_label(ui, head, remark, (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    Words label = ui->seconds < link->copied_until ? TR(ui, "Copied") : TR(ui, "Copy");
    if (ui_button(ui, rect_cut_right(&row, COPY_WIDTH, THEME_GAP), label, LOOK_PLAIN)) {
        app->requests.copied = link->url;
        link->copied_until = ui->seconds + COPIED_SECONDS;
    }
    ui_box(ui, row, THEME_CORNER, THEME_WELL);
    ui_label(ui, rect_inset(row, THEME_GAP, 0), words_verbatim(link->url), (LabelStyle){.size = TEXT_SMALL + 1});
    ui_leave(ui, outer);
}

static void declare_links(LobbyScreen *screen, App *app, Rect *rest) {
    Ui *ui = &app->ui;
    LinkAccess access = guest_access(net_client_status(screen->net));
    screen->links[access == ACCESS_HOST ? ACCESS_PLAYER : access].url = net_client_link(screen->net);
    Words reach = screen->plan.on_network ? TR(ui, "Anyone on your network who has it can join.")
                                          : TR(ui, "It works only on this machine.");
    declare_link(screen->links, ACCESS_PLAYER, app, rest, TR(ui, "Link for players"),
                 access == ACCESS_HOST ? reach : words_verbatim(""));
    declare_link(screen->links, ACCESS_SPECTATOR, app, rest, TR(ui, "Watch link"),
                 TR(ui, "It shows the whole map, so keep it from the players."));
}

static void declare_spectators(const GuestStatus *status, Ui *ui, Rect rect) {
    const Lobby *lobby = &status->lobby;
    char names[LOBBY_MAX_MEMBERS * (MEMBER_NAME_SIZE + 2)] = "";
    for (const LobbyMember *member = lobby->members; member < lobby->members + lobby->member_count; member++) {
        if (member->player != SPECTATOR) continue;
        Words name = words_verbatim(member->name);
        if (member->access == ACCESS_PLAYER)
            name = TR(ui, "{1} (needs a seat)", name);
        else if (member->number == status->member)
            name = TR(ui, "{1} (you)", name);
        size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", name.utf8);
    }
    dialog_heading(ui, rect_cut_top(&rect, LINE, 0), TR(ui, "Spectators"));
    ui_paragraph(ui, rect, names[0] ? words_verbatim(names) : TR(ui, "None"),
                 (LabelStyle){TEXT_SMALL + 1, .colour = names[0] ? THEME_TEXT : THEME_MUTED});
}

static void declare_map(LobbyScreen *screen, Ui *ui, Rect rect) {
    const GuestStatus *status = net_client_status(screen->net);
    const Level *level = screen->preview.level;
    LabelStyle small = {TEXT_SMALL + 1, .colour = THEME_MUTED};
    Rect outer = ui_clip(ui, rect);
    map_preview_draw(&screen->preview, ui, rect_cut_top(&rect, rect.width, 4));
    ui_label(
        ui, rect_cut_top(&rect, LINE, 4),
        status->lobby.resumes
            ? TR(ui, "Goes on from {1}", words_duration(ui, status->lobby.first_tick / TICKS_PER_SECOND))
            : TR(ui, "{1} × {2} tiles", words_number(ui, level->terrain.width), words_number(ui, level->terrain.depth)),
        small);
    declare_spectators(status, ui, rect_cut_bottom(&rect, fminf(4 * LINE, rect.height), THEME_GAP));
    lobby_options_declare(screen->net, ui, &rect, &screen->options_offset);
    ui_clip(ui, rect);
    if (level->about) ui_paragraph(ui, rect, words_translate(ui, level->about), (LabelStyle){.size = small.size});
    ui_unclip(ui, outer);
}

static bool is_awaited(const Lobby *lobby, const LobbyMember *member) {
    return member->player != SPECTATOR || member->number == lobby->leader;
}

static Words what_is_awaited(const GuestStatus *status, Ui *ui) {
    const Lobby *lobby = &status->lobby;
    if (status->player == SPECTATOR && guest_access(status) == ACCESS_PLAYER)
        return TR(ui, "Take a seat to play. To watch, ask the host for the watch link.");
    bool has_room = false;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const LobbySeat *seat = &lobby->seats[player];
        has_room |= lobby_seat_is_free(seat);
        if (!lobby_seat_is_free(seat) || seat->optional) continue;
        return lobby->leader == status->member && !lobby->resumes
                   ? TR(ui, "Seat {1} needs a person, the computer, or closing.", words_number(ui, player))
                   : TR(ui, "Waiting for someone to take seat {1}.", words_number(ui, player));
    }
    for (const LobbyMember *member = lobby->members; member < lobby->members + lobby->member_count; member++)
        if (is_awaited(lobby, member) && !member->ready && member->number != status->member)
            return TR(ui, "Waiting for {1} to be ready.", words_verbatim(member->name));
    const LobbyMember *own = lobby_member(lobby, status->member);
    if (!own || !is_awaited(lobby, own) || own->ready) return words_verbatim("");
    return has_room ? TR(ui, "It begins once you are ready, with the open seats left empty.")
                    : TR(ui, "It begins once you are ready.");
}

static void declare_foot(const LobbyScreen *screen, App *app, Rect foot) {
    enum { SMALL_BUTTON = 120 };
    Ui *ui = &app->ui;
    const GuestStatus *status = net_client_status(screen->net);
    const LobbyMember *own = lobby_member(&status->lobby, status->member);
    bool ready = own && own->ready;
    bool loaded = screen->art_state == ART_SETTLED;
    if (ui_button(ui, rect_cut_left(&foot, SMALL_BUTTON, THEME_GAP),
                  net_client_is_host(screen->net) ? TR(ui, "Stop hosting") : TR(ui, "Leave"), LOOK_PLAIN))
        app_enter(app, &MAIN_MENU_SCREEN);
    if (status->player != SPECTATOR &&
        ui_button(ui, rect_cut_left(&foot, SMALL_BUTTON, COLUMN_GAP),
                  net_client_is_host(screen->net) ? TR(ui, "Just watch") : TR(ui, "Stand up"), LOOK_PLAIN))
        net_client_request(screen->net, (NetRequest){REQUEST_SIT, .player = SPECTATOR});
    ButtonLook look = ready ? LOOK_PLAIN : LOOK_PRIMARY;
    if (own && is_awaited(&status->lobby, own) &&
        ui_button(ui, rect_cut_right(&foot, DIALOG_BUTTON_WIDTH, COLUMN_GAP),
                  ready ? TR(ui, "Not ready") : TR(ui, "Ready"), loaded ? look : LOOK_DISABLED))
        net_client_request(screen->net, (NetRequest){REQUEST_READY, .on = !ready});
    if (!loaded)
        ui_progress(ui, rect_cut_bottom(&foot, THEME_GAP, 0), (float)status->download_percent / 100, THEME_ACCENT);
    ui_label(ui, foot, loaded ? what_is_awaited(status, ui) : loading_state(screen, ui),
             (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
}

static void declare(void *self, App *app) {
    LobbyScreen *screen = self;
    Ui *ui = &app->ui;
    const GuestStatus *status = net_client_status(screen->net);
    if (status->phase != GUEST_IN_LOBBY || !screen->preview.level) {
        declare_notice(screen, app);
        return;
    }
    const char *title = screen->preview.level->title;
    Dialog dialog =
        dialog_begin(ui, "lobby", title && title[0] ? words_translate(ui, title) : TR(ui, "Lobby"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    declare_map(screen, ui, rect_cut_left(&dialog.body, MAP_WIDTH, COLUMN_GAP));
    declare_links(screen, app, &dialog.body);
    float seats = fminf(lobby_seats_height(&status->lobby), dialog.body.height - LEAST_CHAT);
    lobby_seats_declare(screen->net, ui, rect_cut_top(&dialog.body, seats, THEME_GAP), &screen->seats_offset);
    chat_declare_box(&screen->chat, screen->net, ui, dialog.body);
    if (dialog.accepted) chat_open(&screen->chat, ui, false);
    declare_foot(screen, app, foot);
}

static const Screen SCREEN = {sizeof(LobbyScreen), declare, close_lobby, open_lobby, advance, .draw = draw};

const NetClient *lobby_net_client(const App *app) {
    return app->stack[0].screen == &SCREEN ? ((const LobbyScreen *)app->stack[0].state)->net : NULL;
}

void lobby_enter(App *app, const LobbyPlan *plan) {
    LobbyScreen *screen = app_enter(app, &SCREEN);
    screen->plan = *plan;
    if (plan->save_path) screen->plan.save_path = arena_format(&screen->arena, "%s", plan->save_path);
}
