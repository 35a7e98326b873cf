/* `myriad join`: a guest of a networked match. */
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "net/guest.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/system.h"
#include "project/game.h"
#include "replay/recorder.h"

#ifdef MYRIAD_WINDOW
#include "cli/gui.h"
#endif

enum { POLL_NS = 2 * NS_PER_MS, MAX_TICKS_BETWEEN_POLLS = 16 };

typedef struct JoinState {
#ifdef MYRIAD_WINDOW
    Gui gui;
#endif
    CliContext *cli;
    GuestDesc desc;
    int32_t ticks; /* -1 for no limit */
    const char *record_path;
    bool headless, json;

    Guest *guest;
    Recorder *recorder;
    bool begun, showed_rejoin_link;
    int32_t lines_shown, messages_shown, desyncs_shown;
} JoinState;

static void print_chat(const ChatLine *line) {
    if (line->kind == CHAT_JOINED || line->kind == CHAT_LEFT)
        (void)fprintf(stderr, "* %s has %s\n", line->name, line->kind == CHAT_JOINED ? "come" : "gone");
    else if (line->kind == CHAT_WANTS_SAVE)
        (void)fprintf(stderr, "* %s wants to save\n", line->name);
    else
        (void)fprintf(stderr, "<%s>%s %s\n", line->name, line->kind == CHAT_TO_TEAM ? " (team)" : "", line->text);
}

static void print_status(JoinState *join, Diag *diag) {
    const GuestStatus *status = guest_status(join->guest);
    Arena *arena = &join->cli->arena;
    if (!join->showed_rejoin_link && status->member && status->player != SPECTATOR) {
        (void)fprintf(stderr, "You are player %d. To take the seat back, join %s\n", status->player,
                      invitation_format(arena, &status->rejoin_link));
        join->showed_rejoin_link = true;
    }
    join->lines_shown = int_max(join->lines_shown, status->chat_count - GUEST_CHAT_LINES);
    while (join->lines_shown < status->chat_count) print_chat(&status->chat[join->lines_shown++ % GUEST_CHAT_LINES]);
    if (join->desyncs_shown == status->desyncs) return;
    join->desyncs_shown = status->desyncs;
    const char *report = guest_desync_report(join->guest);
    const char *path =
        arena_format(arena, "desync-%lld-%d.txt", (long long)(clock_calendar_ns() / NS_PER_SECOND), status->member);
    (void)fputs(report, stderr);
    /* The first desync's report is the most useful. */
    if (status->desyncs == 1 && file_replace(path, report, strlen(report), diag))
        (void)fprintf(stderr, "This report is in %s.\n", path);
}

static bool is_done(const JoinState *join) {
    const GuestStatus *status = guest_status(join->guest);
    const Match *match = guest_match(join->guest);
    return status->phase == GUEST_OVER || status->phase == GUEST_FAILED ||
           (status->phase == GUEST_PLAYING && join->ticks >= 0 &&
            match_ticks(match) - status->lobby.first_tick >= join->ticks);
}

static GuestStep step(JoinState *join, Diag *diag) {
    const Match *match = guest_match(join->guest);
    if (!match || is_done(join)) return GUEST_WAITED;
    if (!join->begun && join->record_path) {
        SaveHeader header = save_header_of(match, guest_status(join->guest)->player);
        join->recorder = recorder_start(join->record_path, &header, match, diag);
    }
    join->begun = true;
    GuestStep step = guest_step(join->guest, clock_now_ns());
    if (join->recorder && step == GUEST_TICKED) recorder_add_turn(join->recorder, match, guest_last_turn(join->guest));
    if (join->recorder && step == GUEST_JUMPED) recorder_jump(join->recorder, match);
    summary_print_messages(match, &join->messages_shown);
    return step;
}

/* A player who leaves while other people play on is not told how they stand. */
static int viewer_of_summary(const GuestStatus *status) {
    for (int other = 1; status->phase != GUEST_OVER && other < PLAYER_NUMBERS; other++)
        if (lobby_is_rival(&status->lobby, status->player, other)) return status->player;
    return SPECTATOR;
}

static ExitStatus follow(JoinState *join, Diag *diag) {
    Guest *guest = join->guest;
    const GuestStatus *status = guest_status(guest);
    for (bool busy = false; !is_done(join) && !diag->count && !interrupt_requested();) {
        guest_poll(guest, clock_now_ns(), busy ? 0 : POLL_NS);
        for (int count = 0; count < MAX_TICKS_BETWEEN_POLLS && (busy = step(join, diag) != GUEST_WAITED); count++)
            continue;
        print_status(join, diag);
    }
    recorder_finish(join->recorder, guest_match(guest), diag);
    if (status->phase == GUEST_FAILED) diag_error(diag, NOWHERE, "%s", status->error);
    if (diag->count || interrupt_requested()) return EXIT_ERROR;
    const SummaryFigure figures[] = {{"player", status->player == SPECTATOR ? 0 : status->player},
                                     {"desyncs", status->desyncs},
                                     {"rejoins", status->rejoins},
                                     {"bytes_sent", status->bytes_sent},
                                     {"bytes_received", status->bytes_received},
                                     {"delay_ms", status->delay_ms},
                                     {NULL, 0}};
    summary_print(guest_match(guest), viewer_of_summary(status), join->json, figures);
    return status->desyncs ? EXIT_DIVERGED : EXIT_DONE;
}

static bool seat_stand_in(JoinState *join, Diag *diag) {
    CliContext *cli = join->cli;
    if (!cli->seat_list) return true;
    if (!seats_parse(&cli->arena, cli->seat_list, "--players", cli->seats, diag)) return false;
    join->desc.stand_in = cli->seats[1];
    if (!cli->seats[1].bot) return true;
    /* With no level to go by, the libraries are those of the game that holds the bot. */
    cli->operand = cli->seats[1].bot->file;
    return cli_open_folder(cli, diag) &&
           game_read_scripts(&cli->arena, &cli->folder, "scripts/lib", &join->desc.library, diag);
}

static bool read_faction(const Flag *flag, const char *text, Diag *diag) {
    return span_read_name(span_of(text), "--faction", flag->into, diag);
}

static ExitStatus join_headless(JoinState *join, Diag *diag) {
    GuestDesc *desc = &join->desc;
    if (!outputs_claim(&(Output){"--record", join->record_path, NULL}, 1, diag) || !seat_stand_in(join, diag) ||
        !outputs_check(diag) || !cli_start_machine(join->cli, diag))
        return EXIT_ERROR;
    WebSockets *sockets = websockets_create_client(&desc->invitation, diag);
    if (!sockets) return EXIT_ERROR;
    desc->transport = websockets_transport(sockets);
    desc->machine = join->cli->machine;
    desc->ready = true;
    join->guest = guest_create(desc);
    interrupt_catch();
    ExitStatus status = follow(join, diag);
    guest_destroy(join->guest);
    websockets_destroy(sockets);
    return status;
}

#ifdef MYRIAD_WINDOW
static ExitStatus join_in_window(JoinState *join, Diag *diag) {
    const GuestDesc *desc = &join->desc;
    Gui *gui = &join->gui;
    gui->cli = join->cli;
    gui->cli->seed = (uint64_t)clock_now_ns();
    gui->joined = &(LobbyPlan){desc->invitation, .name = desc->name, .spectates = desc->spectates};
    bool done = cli_load_rules(gui->cli, diag) && cli_start_machine(gui->cli, diag) && gui_run(gui, NULL, diag);
    gui->joined = NULL;
    return done ? EXIT_DONE : EXIT_ERROR;
}
#else
static ExitStatus join_in_window(JoinState *join, Diag *diag) {
    (void)join;
    diag_error(diag, NOWHERE, "this build has no window; build with MYRIAD_WINDOW=ON to play, or add --headless");
    return EXIT_ERROR;
}
#endif

ExitStatus join_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    JoinState join = {.cli = cli, .ticks = -1};
    Flag players = flag_players(cli);
    players.value = "CONTROLLER";
    players.help = "with --headless, who plays your seat: ai:easy, ai:normal, ai:hard or a .lua file";
    const Flag flags[] = {
        flag_text("name", "NAME", "what the others see you as", &join.desc.name),
        flag_switch("watch", "be a spectator or nothing: it needs the host's watch link", &join.desc.spectates),
        flag_switch("headless", "open no window, and be ready at once", &join.headless),
        flag_needing("headless", players),
        {"faction", 0, "NAME", "with --headless, the faction of your seat, or random", .needs = "headless",
         .read = read_faction, .into = join.desc.faction},
        flag_needing("headless",
                     flag_seconds("with --headless, leave this many game seconds into the match", &join.ticks)),
        flag_needing("headless",
                     flag_text("record", "FILE", "with --headless, write a replay as it goes", &join.record_path)),
        flag_needing("headless", flag_json(&join.json)),
#ifdef MYRIAD_WINDOW
        flag_window_size(&join.gui),
        flag_gpu(&join.gui.graphics),
        flag_adapter(&join.gui.graphics),
        flag_validate(&join.gui.graphics),
#endif
        flag_game(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {
        "URL", "Joins a match by the link that its host gives out. Quote the link, since it has `?` and `&` in it.",
        flags, COUNT_OF(flags)};
    const char *url = options_parse(argc, argv, &usage);
    if (cli->seats_given > 1 || cli->seats[1].team || cli->seats[1].controller == CONTROLLER_CLOSED)
        options_refuse(argv[0], "--players names one controller here, for your own seat, and the host sets the teams");
    if (join.desc.name && strlen(join.desc.name) >= MEMBER_NAME_SIZE)
        options_refuse(argv[0], arena_format(&cli->arena, "--name can have at most %d bytes", MEMBER_NAME_SIZE - 1));

    ExitStatus status = EXIT_ERROR;
    if (invitation_parse(url, &join.desc.invitation, diag))
        status = (join.headless ? join_headless : join_in_window)(&join, diag);
    if (join.headless && interrupt_requested()) {
        output_finish(EXIT_ERROR, diag);
        interrupt_pass_on();
    }
    return status;
}
