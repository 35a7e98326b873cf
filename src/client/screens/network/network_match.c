/* A networked match in the window: the runner follows the guest, and this keeps what the server sends on the side. */
#include "client/screens/network/network_match.h"

#include "client/files/save_folder.h"
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "save/saved_game.h"

#include <ctype.h>

typedef struct NetworkMatch {
    Arena arena;
    NetClient *net;
    Console *console;
    Chat chat;
    bool end_told;
    double state_due_seconds;
} NetworkMatch;

/* The guest keeps its own time, so it is asked again at once. */
static Drive follow(void *self, Match *match, bool paused) {
    (void)match, (void)paused;
    NetClient *net = self;
    GuestStep step = net_client_step(net);
    if (step == GUEST_TICKED) return (Drive){DRIVE_PLAYED, guest_last_turn(net_client_guest(net)), .hurries = true};
    return (Drive){step == GUEST_JUMPED ? DRIVE_JUMPED : DRIVE_WAITING, .hurries = true};
}

static void stop_following(void *self) {
    net_client_end_steps(self);
}

Words network_error_text(Ui *ui, const GuestStatus *news) {
    return words_figures(ui, "%c%s.", toupper((uint8_t)news->error[0]), news->error[0] ? news->error + 1 : "");
}

static void declare_disconnected(void *self, App *app) {
    MatchScreen *screen = *(MatchScreen **)self;
    Ui *ui = &app->ui;
    Words text = network_error_text(ui, net_client_status(screen->session.net));
    Dialog dialog = dialog_begin_message(ui, "disconnected", TR(ui, "Disconnected"), text);
    Rect foot = dialog_foot(&dialog);
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Continue"), true) && !dialog.dismissed) return;
    match_screen_end(screen);
    app_leave(app);
}

/* The server cannot know who will load it, so the save is packed again as this player's. */
static void keep_save(NetworkMatch *network, App *app, MatchScreen *screen) {
    SCOPED Arena scratch = {0};
    Bytes bytes = net_client_take_save(network->net, &scratch);
    if (!bytes.size) return;
    Diag errors = {0};
    SavedGame *saved = ARENA_NEW(&scratch, SavedGame);
    const char *path = save_folder_fresh_path(&scratch, app->desc.save_folder, SAVE_FOLDER_SAVES);
    if (saved_game_unpack(&scratch, bytes, saved, &errors)) {
        saved->header.player = screen->player;
        ClientState state = screen->session.state;
        state.speed.paused = net_client_status(network->net)->lobby.paused_by != 0;
        saved->client = client_state_encode(&state, &scratch);
        bytes = saved_game_pack(saved, &scratch);
        if (folder_make_for(path, &errors) && file_replace(path, bytes.at, bytes.size, &errors))
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    console_set_errors(&app->console, TOPIC_FILES, &errors);
}

static void keep_desync_report(NetworkMatch *network, App *app) {
    SCOPED Arena scratch = {0};
    Bytes report = net_client_take_desync_report(network->net, &scratch);
    if (!report.size) return;
    Diag errors = {0};
    const char *save_folder = app->desc.save_folder;
    /* The report is named as a replay of this moment would be. */
    const char *stem =
        save_folder ? path_stem(&scratch, save_folder_fresh_path(&scratch, save_folder, SAVE_FOLDER_REPLAYS)) : NULL;
    const char *path = save_folder ? arena_format(&scratch, "%s/desyncs/%s.txt", save_folder, stem) : NULL;
    if (path && folder_make_for(path, &errors) && file_replace(path, report.at, report.size, &errors))
        diag_error(&errors, NOWHERE, "this is a bug in Myriad; please report it, with the file %s", path);
    else
        diag_error(&errors, NOWHERE, "%.*s", (int)report.size, (const char *)report.at);
    console_set_errors(&app->console, TOPIC_DESYNC, &errors);
}

/* Goes by the last frame's status, so that the view is no older than the status. */
static void notice_end(NetworkMatch *network, App *app, MatchScreen *screen) {
    static const Screen DISCONNECTED = {sizeof(MatchScreen *), .declare = declare_disconnected};
    GuestPhase phase = net_client_status(network->net)->phase;
    if (network->end_told || screen->phase == PHASE_STOPPED || screen->session.report.winner != MATCH_UNDECIDED) return;
    network->end_told = phase == GUEST_OVER || phase == GUEST_FAILED;
    if (phase == GUEST_OVER) match_screen_end(screen);
    if (phase == GUEST_FAILED) *(MatchScreen **)app_enter(app, &DISCONNECTED) = screen;
}

/* Stores the player's state after each key or click, since a kill or a crash gives no warning, and each second too. */
static void keep_state(NetworkMatch *network, const App *app, const MatchScreen *screen) {
    bool due = app->ui.seconds >= network->state_due_seconds;
    for (int i = 0; i < app->input->event_count; i++)
        due |= app->input->events[i].kind == INPUT_KEY || app->input->events[i].kind == INPUT_RELEASE;
    if (!due || net_client_is_host(network->net)) return;
    network->state_due_seconds = app->ui.seconds + 1;
    SCOPED Arena scratch = {0};
    net_client_keep_state(network->net, client_state_encode(&screen->session.state, &scratch));
}

static void advance(void *self, App *app, MatchScreen *screen) {
    NetworkMatch *network = self;
    notice_end(network, app, screen);
    keep_state(network, app, screen);
    const GuestStatus *news = net_client_refresh_status(network->net, &app->errors);
    if (chat_update(&network->chat, news, app->ui.seconds)) sounds_cue(app->sounds, CUE_SELECT);
    keep_save(network, app, screen);
    keep_desync_report(network, app);
}

static void close_network(void *self) {
    NetworkMatch *network = self;
    net_client_leave(network->net);
    console_set_errors(network->console, TOPIC_DESYNC, &(Diag){0});
    arena_free(&network->arena);
}

void network_match_enter(App *app, NetClient *net, const GameFolder *art, Arena *arena, const Chat *chat) {
    NetworkMatch *network = ARENA_NEW(arena, NetworkMatch);
    *network = (NetworkMatch){*arena, net_client_share(net), &app->console, .chat = *chat};
    *arena = (Arena){0};
    DrivenMatch driven = {guest_match(net_client_guest(net)),
                          .driver = {net, .advance = follow, .stop = stop_following},
                          .art = art,
                          .shared = true,
                          .state = net_client_resume(net, &app->errors),
                          .net = net,
                          .chat = &network->chat,
                          .self = network,
                          .advance = advance,
                          .close = close_network};
    match_screen_enter(app, &(MatchPlan){.driven = driven, .player = net_client_status(net)->player});
}
