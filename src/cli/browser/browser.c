#include "cli/browser/browser.h"

#include "cli/context.h"
#include "client/files/save_folder.h"
#include "client/packs/bundle.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/network/network_match.h"
#include "client/screens/screens.h"
#include "gpu/gles/gles.h"
#include "os/clock.h"
#include "platform/audio_device.h"
#include "platform/system_fonts.h"
#include "platform/window.h"
#include "project/game.h"

#include <emscripten.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINK_SIZE = 512 };

/* It lives as long as the page. */
static struct {
    CliContext cli;
    Window *window;
    App *app;
    AudioDevice speaker;
    Arena answer;               /* the last text given to the page */
    char match_link[LINK_SIZE]; /* as the page was last told it */
} page;

/* The link that a reload of this tab is to open; empty for none. */
EM_JS(void, page_note_match, (const char *link), { Module.page.noteMatch(UTF8ToString(link)); })

/* The file that the player has chosen to open. */
static struct {
    Arena arena;
    const char *path; /* NULL with none */
} chosen;

EM_JS(void, page_transfer_download, (const char *path), { Module.page.transfer.download(UTF8ToString(path)); })
EM_JS(void, page_transfer_choose, (const char *extension), { Module.page.transfer.choose(UTF8ToString(extension)); })

static const char *take_chosen(Arena *arena) {
    const char *path = chosen.path ? arena_format(arena, "%s", chosen.path) : NULL;
    chosen.path = NULL;
    arena_free(&chosen.arena);
    return path;
}

EMSCRIPTEN_KEEPALIVE void transfer_receive(const char *path) {
    chosen.path = arena_format(&chosen.arena, "%s", path);
}

static const FileTransfer BROWSER_TRANSFER = {page_transfer_download, page_transfer_choose, take_chosen};

EM_JS(void, page_fetch_deferred, (const char *address, const char *path),
      { Module.page.deferred.ask(UTF8ToString(address), UTF8ToString(path)); })

static bool open_game(Bytes bundle, Diag *diag) {
    CliContext *cli = &page.cli;
    cli->threads = 1;
    const char *folder = game_default_folder(&cli->arena, diag);
    return folder && bundle_unpack(bundle, folder, diag) && cli_load_rules(cli, diag) && cli_start_machine(cli, diag);
}

static bool open_app(Diag *diag) {
    CliContext *cli = &page.cli;
    page.window = window_open(&cli->arena, &(WindowDesc){cli->rules.game.label.title, .api = WINDOW_GLES}, diag);
    Gpu *gpu = page.window
                   ? gpu_gles_create(&(GpuGlesContext){page.window, .present = window_gles_present}, false, diag)
                   : NULL;
    if (!gpu) return false;
    static const MenuEntry ENTRIES[] = {MULTIPLAYER_ENTRY};
    page.app = app_create(&(AppDesc){
        .game = &cli->folder,
        .rules = &cli->rules,
        .machine = cli->machine,
        .system_fonts.paint = system_font_paint,
        .seed = (uint64_t)clock_calendar_ns(),
        .gpu = gpu,
        .settings_path = settings_file_path(&cli->arena),
        .save_folder = save_folder_of_game(&cli->arena, &cli->rules),
        .log = stdout,
        .entries = ENTRIES,
        .entry_count = COUNT_OF(ENTRIES),
        .in_browser = true,
        .open_challenge = challenge_open,
        .repeat_challenge = challenge_repeat,
        .transfer = &BROWSER_TRANSFER,
    });
    sounds_set_fetcher(page.app->sounds, page_fetch_deferred);
    audio_device_open(&page.speaker, &(AudioDeviceDesc){MIXER_RATE, page.app->sounds, sounds_mix});
    return true;
}

EMSCRIPTEN_KEEPALIVE const char *browser_open_game(uint8_t *bundle, size_t size) {
    Diag diag = {0};
    bool opened = open_game((Bytes){bundle, size}, &diag);
    free(bundle);
    (void)fputs(diag.text, stderr);
    return opened ? save_folder_game_name(&page.answer, &page.cli.folder, &page.cli.rules) : "";
}

EMSCRIPTEN_KEEPALIVE bool browser_start(const char *link) {
    Diag diag = {0};
    bool started = open_app(&diag);
    (void)fputs(diag.text, stderr);
    if (!started) return false;
    (void)snprintf(page.match_link, sizeof page.match_link, "%s", link);
    LobbyPlan plan = {0};
    if (link[0] && invitation_parse(link, &plan.invitation, &page.app->errors))
        lobby_enter(page.app, &plan);
    else
        app_enter(page.app, &MAIN_MENU_SCREEN);
    return true;
}

static const GuestStatus *network_news(const App *app) {
    const MatchScreen *screen = match_screen_present(app);
    const NetClient *net = screen ? screen->session.net : lobby_net_client(app);
    return net ? net_client_status(net) : NULL;
}

/* In the lobby the link has no seat's key, so that a copy of the tab takes a seat of its own. */
static void note_match(const App *app) {
    const GuestStatus *news = network_news(app);
    if (news && !news->member) return;
    SCOPED Arena scratch = {0};
    const char *link = "";
    if (news && news->phase != GUEST_OVER) {
        Invitation rejoin_link = news->rejoin_link;
        if (news->phase == GUEST_IN_LOBBY) rejoin_link.seat[0] = '\0';
        link = invitation_format(&scratch, &rejoin_link);
    }
    if (strcmp(link, page.match_link) != 0) page_note_match(link);
    (void)snprintf(page.match_link, sizeof page.match_link, "%s", link);
}

EMSCRIPTEN_KEEPALIVE bool browser_frame(double seconds) {
    App *app = page.app;
    app_frame(app, window_poll(page.window), seconds);
    window_apply(page.window, app->requests);
    challenge_follow(app);
    note_match(app);
    /* With no world there is no screen to show why it could not be opened. */
    if (app->quit) {
        app->quit = false;
        app_enter(app, &MAIN_MENU_SCREEN);
    }
    if (!gpu_has_failed(app->desc.gpu)) return true;
    Diag diag = {0};
    gpu_destroy(app->desc.gpu, &diag);
    (void)fputs(diag.text, stderr);
    return false;
}

EMSCRIPTEN_KEEPALIVE bool browser_has_match(void) {
    return match_screen_present(page.app);
}

EMSCRIPTEN_KEEPALIVE bool browser_is_in_play(void) {
    const MatchScreen *screen = match_screen_present(page.app);
    return screen && screen->player != SPECTATOR && screen->phase != PHASE_STOPPED && match_screen_has_stakes(screen);
}

EMSCRIPTEN_KEEPALIVE bool browser_takes_orders(void) {
    const MatchScreen *screen = match_screen_present(page.app);
    return screen && screen->player != SPECTATOR && screen->phase == PHASE_PLAYING && page.app->depth == 1;
}

EMSCRIPTEN_KEEPALIVE bool browser_is_networked(void) {
    const GuestStatus *news = network_news(page.app);
    return news && news->phase != GUEST_OVER;
}

EMSCRIPTEN_KEEPALIVE void browser_hint_queueing(void) {
    console_tell(&page.app->console, TR_LATER("Alt + right-click also queues an order, without the browser's menu"),
                 page.app->ui.seconds);
}

/* With no thread, nothing else has the match between frames. */
EMSCRIPTEN_KEEPALIVE const char *browser_match_json(void) {
    const MatchScreen *screen = match_screen_present(page.app);
    if (!screen) return "null";
    arena_free(&page.answer);
    return arena_format(&page.answer, "{\"ticks\": %d, \"checksum\": \"%016" PRIx64 "\"}",
                        match_ticks(screen->session.match), match_checksum(screen->session.match));
}

EMSCRIPTEN_KEEPALIVE const char *browser_player_json(void) {
    const MatchScreen *screen = match_screen_present(page.app);
    if (!screen) return "null";
    arena_free(&page.answer);
    const Waypoints *waypoints = screen->session.report.waypoints;
    int queued = 0;
    for (int32_t i = 0; waypoints && i < waypoints->count; i++) queued += waypoints->items[i].queued;
    return arena_format(&page.answer, "{\"player\": %d, \"grouped\": %d, \"queued\": %d}",
                        screen->player == SPECTATOR ? 0 : screen->player,
                        client_state_units(&screen->session.state, &page.answer).member_count, queued);
}
