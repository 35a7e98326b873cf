/* `myriad join`: a guest of a networked match. */
#include "cli/output.h"
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "cli/wiring.h"
#include "net/guest.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/outputs.h"
#include "project/game.h"
#include "replay/recorder.h"

#ifdef MYRIAD_WINDOW
#include "cli/desktop.h"
#endif

enum { POLL_NS = 2 * NS_PER_MS, MOST_TICKS_BETWEEN_POLLS = 16 };

typedef struct Joining {
#ifdef MYRIAD_WINDOW
    Desktop desktop; /* its wiring is copied from the one below */
#endif
    Wiring wiring;
    GuestDesc desc;
    int32_t ticks; /* -1 for no limit */
    const char *record_path;
    bool headless, json;

    Guest *guest;
    Recorder *recorder;
    bool begun, told_way_back;
    int32_t lines_told, notes_told, desyncs_told;
} Joining;

static void tell_chat(const ChatLine *line) {
    if (line->kind == CHAT_JOINED || line->kind == CHAT_LEFT)
        (void)fprintf(stderr, "* %s has %s\n", line->name, line->kind == CHAT_JOINED ? "come" : "gone");
    else if (line->kind == CHAT_WANTS_SAVE)
        (void)fprintf(stderr, "* %s wants to save\n", line->name);
    else
        (void)fprintf(stderr, "<%s>%s %s\n", line->name, line->kind == CHAT_TO_TEAM ? " (team)" : "", line->text);
}

static void tell_news(Joining *joining, Diag *diag) {
    const GuestStatus *news = guest_status(joining->guest);
    Arena *arena = &joining->wiring.arena;
    if (!joining->told_way_back && news->member && news->player != SPECTATOR) {
        (void)fprintf(stderr, "You are player %d. To take the seat back, join %s\n", news->player,
                      invitation_format(arena, &news->rejoin_link));
        joining->told_way_back = true;
    }
    joining->lines_told = int_max(joining->lines_told, news->chat_count - GUEST_CHAT_LINES);
    while (joining->lines_told < news->chat_count) tell_chat(&news->chat[joining->lines_told++ % GUEST_CHAT_LINES]);
    if (joining->desyncs_told == news->desyncs) return;
    joining->desyncs_told = news->desyncs;
    const char *report = guest_desync_report(joining->guest);
    const char *path =
        arena_format(arena, "desync-%lld-%d.txt", (long long)(clock_calendar_ns() / NS_PER_SECOND), news->member);
    (void)fputs(report, stderr);
    /* The first is the one that tells most. */
    if (news->desyncs == 1 && file_replace(path, report, strlen(report), diag))
        (void)fprintf(stderr, "This report is in %s.\n", path);
}

static bool is_done(const Joining *joining) {
    const GuestStatus *news = guest_status(joining->guest);
    const Match *match = guest_match(joining->guest);
    return news->phase == GUEST_OVER || news->phase == GUEST_FAILED ||
           (news->phase == GUEST_PLAYING && joining->ticks >= 0 &&
            match_ticks(match) - news->lobby.first_tick >= joining->ticks);
}

static GuestStep step(Joining *joining, Diag *diag) {
    const Match *match = guest_match(joining->guest);
    if (!match || is_done(joining)) return GUEST_WAITED;
    if (!joining->begun && joining->record_path) {
        SaveHeader save_header = save_header_of(match, guest_status(joining->guest)->player);
        joining->recorder = recorder_start(joining->record_path, &save_header, match, diag);
    }
    joining->begun = true;
    GuestStep step = guest_step(joining->guest, clock_now_ns());
    if (joining->recorder && step == GUEST_TICKED)
        recorder_add_turn(joining->recorder, match, guest_last_turn(joining->guest));
    if (joining->recorder && step == GUEST_JUMPED) recorder_jump(joining->recorder, match);
    summary_tell_notes(match, &joining->notes_told);
    return step;
}

/* A player who leaves while other people play on is not told how they stand. */
static int viewer_of_summary(const GuestStatus *news) {
    for (int other = 1; news->phase != GUEST_OVER && other < PLAYER_NUMBERS; other++)
        if (lobby_is_rival(&news->lobby, news->player, other)) return news->player;
    return SPECTATOR;
}

static ExitStatus follow(Joining *joining, Diag *diag) {
    Guest *guest = joining->guest;
    const GuestStatus *news = guest_status(guest);
    for (bool busy = false; !is_done(joining) && !diag->count && !interrupt_requested();) {
        guest_poll(guest, clock_now_ns(), busy ? 0 : POLL_NS);
        for (int count = 0; count < MOST_TICKS_BETWEEN_POLLS && (busy = step(joining, diag) != GUEST_WAITED); count++)
            continue;
        tell_news(joining, diag);
    }
    recorder_finish(joining->recorder, guest_match(guest), diag);
    if (news->phase == GUEST_FAILED) diag_error(diag, NOWHERE, "%s", news->error);
    if (diag->count || interrupt_requested()) return EXIT_ERROR;
    const SummaryFigure figures[] = {{"player", news->player == SPECTATOR ? 0 : news->player},
                                     {"desyncs", news->desyncs},
                                     {"rejoins", news->rejoins},
                                     {"bytes_sent", news->bytes_sent},
                                     {"bytes_received", news->bytes_received},
                                     {"delay_ms", news->delay_ms},
                                     {NULL, 0}};
    summary_print(guest_match(guest), viewer_of_summary(news), joining->json, figures);
    return news->desyncs ? EXIT_DIVERGED : EXIT_DONE;
}

static bool seat_stand_in(Joining *joining, Diag *diag) {
    Wiring *wiring = &joining->wiring;
    if (!wiring->seat_list) return true;
    if (!seats_parse(&wiring->arena, wiring->seat_list, "--players", wiring->seats, diag)) return false;
    joining->desc.stand_in = wiring->seats[1];
    return !wiring->seats[1].bot ||
           (wiring_open_folder(wiring, diag) &&
            game_read_scripts(&wiring->arena, &wiring->folder, "scripts/lib", &joining->desc.library, diag));
}

static ExitStatus join_headless(Joining *joining, Diag *diag) {
    GuestDesc *desc = &joining->desc;
    if (!outputs_claim(&(Output){"--record", joining->record_path, NULL}, 1, diag) || !seat_stand_in(joining, diag) ||
        !outputs_check(diag) || !wiring_start_machine(&joining->wiring, diag))
        return EXIT_ERROR;
    WebSockets *sockets = websockets_create_client(&desc->invitation, diag);
    if (!sockets) return EXIT_ERROR;
    desc->transport = websockets_transport(sockets);
    desc->machine = joining->wiring.machine;
    desc->ready = true;
    joining->guest = guest_create(desc);
    interrupt_catch();
    ExitStatus status = follow(joining, diag);
    guest_destroy(joining->guest);
    websockets_destroy(sockets);
    return status;
}

#ifdef MYRIAD_WINDOW
static ExitStatus join_in_window(Joining *joining, Diag *diag) {
    const GuestDesc *desc = &joining->desc;
    Desktop *desktop = &joining->desktop;
    desktop->wiring = joining->wiring;
    desktop->wiring.seed = (uint64_t)clock_now_ns();
    desktop->joined = &(LobbyPlan){desc->invitation, .name = desc->name, .spectates = desc->spectates};
    bool done = wiring_load_rules(&desktop->wiring, diag) && wiring_start_machine(&desktop->wiring, diag) &&
                desktop_run(desktop, NULL, diag);
    wiring_free(&desktop->wiring);
    return done ? EXIT_DONE : EXIT_ERROR;
}
#else
static ExitStatus join_in_window(Joining *joining, Diag *diag) {
    (void)joining;
    diag_error(diag, NOWHERE, "this build has no window; build with MYRIAD_WINDOW=ON to play, or add --headless");
    return EXIT_ERROR;
}
#endif

ExitStatus join_main(int argc, char **argv, Diag *diag) {
    Joining joining = {.ticks = -1};
    Wiring *wiring = &joining.wiring;
    Flag players = flag_players(wiring);
    players.value = "CONTROLLER";
    players.help = "with --headless, who plays your seat: ai:easy, ai:normal, ai:hard or a .lua file";
    const Flag flags[] = {
        flag_text("name", "NAME", "what the others see you as", &joining.desc.name),
        flag_switch("watch", "be a spectator or nothing: it needs the host's watch link", &joining.desc.spectates),
        flag_switch("headless", "open no window, and be ready at once", &joining.headless),
        flag_needing("headless", players),
        flag_needing("headless",
                     flag_seconds("with --headless, leave this many game seconds into the match", &joining.ticks)),
        flag_needing("headless",
                     flag_text("record", "FILE", "with --headless, write a replay as it goes", &joining.record_path)),
        flag_needing("headless", flag_json(&joining.json)),
#ifdef MYRIAD_WINDOW
        flag_window_size(&joining.desktop),
        flag_gpu(&joining.desktop.graphics),
        flag_validate(&joining.desktop.graphics),
#endif
        flag_game(wiring),
        flag_threads(wiring),
        flag_kernel(wiring),
    };
    const Usage usage = {
        "URL", "Joins a match by the link that its host gives out. Quote the link, since it has `?` and `&` in it.",
        flags, COUNT_OF(flags)};
    const char *url = options_parse(argc, argv, &usage);
    if (wiring->seats_given > 1 || wiring->seats[1].team || wiring->seats[1].controller == CONTROLLER_CLOSED)
        options_refuse(argv[0], "--players names one controller here, for your own seat, and the host sets the teams");
    if (joining.desc.name && strlen(joining.desc.name) >= MEMBER_NAME_SIZE)
        options_refuse(argv[0], arena_format(&wiring->arena, "--name can have at most %d bytes", MEMBER_NAME_SIZE - 1));

    ExitStatus status = EXIT_ERROR;
    if (invitation_parse(url, &joining.desc.invitation, diag))
        status = (joining.headless ? join_headless : join_in_window)(&joining, diag);
    wiring_free(wiring);
    if (joining.headless && interrupt_requested()) {
        output_finish(EXIT_ERROR, diag);
        interrupt_pass_on();
    }
    return status;
}
