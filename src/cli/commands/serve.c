/* `myriad serve`: a dedicated server for a networked match, with no window. */
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "match/lockstep.h"
#include "net/server.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/system.h"
#include "project/game.h"
#include "replay/recorder.h"

#ifdef MYRIAD_GRAPHICS
#include "client/packs/art.h"
#endif

enum { DEFAULT_PORT = 7433, MAX_SPEED = 1000 };

typedef struct ServeState {
    CliContext *cli;
    ListenDesc listen;
    ServerDesc desc;
    const char *record_path;
    bool json;

    SaveHeader header;
    Recorder *recorder;
    bool begun;
    int32_t messages_shown;
    Diag *diag;
} ServeState;

static void log_line(void *self, const char *line) {
    (void)self;
    (void)fprintf(stderr, "%s\n", line);
}

static void ticked(void *self, const Match *match) {
    ServeState *state = self;
    summary_print_messages(match, &state->messages_shown);
    if (state->recorder) recorder_add_turn(state->recorder, match, match_last_turn(match));
    if (!state->begun && state->record_path) {
        state->header = save_header_of(match, SPECTATOR);
        state->recorder = recorder_start_without_bots(state->record_path, &state->header, match, state->diag);
    }
    state->begun = true;
}

static bool describe_match(ServeState *state, const char *operand, Diag *diag) {
    CliContext *cli = state->cli;
    MatchDesc *desc = &state->desc.match;
    bool resumes = cli_is_saved_game(operand);
    const Output outputs[] = {{"--record", state->record_path, NULL},
                              {"--save", state->desc.save_path, resumes ? operand : NULL}};
    if (!outputs_claim(outputs, COUNT_OF(outputs), diag) ||
        (resumes ? !cli_resume(cli, operand, diag) : !cli_open(cli, operand, diag)))
        return false;
    outputs_note_input(state->listen.cert);
    outputs_note_input(state->listen.key);
    *desc = (MatchDesc){match_level(cli->match), match_rules(cli->match), cli->seed, .machine = cli->machine,
                        .choices = cli->choices};
    memcpy(desc->seats, cli->seats, sizeof desc->seats);
    return cli->saved || game_read_match_scripts(&cli->arena, &cli->folder, desc, diag);
}

/* Art that cannot be read does not keep a match from being played. */
static Bytes bake_art(CliContext *cli, const Rules *rules) {
    Diag errors = {0};
    Bytes art = {0};
#ifdef MYRIAD_GRAPHICS
    if (cli_open_folder(cli, &errors)) art = art_bake(&cli->arena, rules, &cli->folder, &errors);
#else
    (void)cli, (void)rules;
#endif
    if (errors.count) (void)fprintf(stderr, "%sGuests will play without that art.\n", errors.text);
    return art;
}

/* Where a match is autosaved without --save. Two servers that start in one second have different ports. */
static const char *default_save_path(Arena *arena, int32_t port, Diag *errors) {
    const char *data = folder_of_data(arena);
    Date now = clock_date(clock_calendar_ns());
    const char *path =
        data ? arena_format(arena, "%s/myriad/servers/%04d-%02d-%02d_%02d-%02d-%02d_port-%d" SAVED_GAME_EXTENSION, data,
                            now.year, now.month, now.day, now.hour, now.minute, now.second, port)
             : NULL;
    if (!path) diag_error(errors, NOWHERE, "HOME is not set");
    return path && folder_make_for(path, errors) && file_can_write(path, errors) ? path : NULL;
}

static bool finish(ServeState *state, Server *server, Diag *diag) {
    const Match *match = server_match(server);
    if (!match) return diag_error(diag, NOWHERE, "stopped before the match began");
    bool done = recorder_finish(state->recorder, match, diag);
    done = server_check_save(server, diag) && done;
    summary_print(match, SPECTATOR, state->json, NULL);
    return summary_check_mission(match, diag) && done;
}

static bool serve(ServeState *state, WebSockets *sockets, const Invitation *address, Diag *diag) {
    CliContext *cli = state->cli;
    ServerDesc *desc = &state->desc;
    desc->transport = websockets_transport(sockets);
    desc->art = bake_art(cli, desc->match.rules);
    if (!outputs_check(diag)) return false;
    Diag unsaved = {0};
    desc->keeps_save = desc->save_path != NULL;
    if (!desc->keeps_save) desc->save_path = default_save_path(&cli->arena, address->port, &unsaved);
    if (cli->saved)
        desc->resumed = cli->match;
    else
        match_destroy(cli->match);
    cli->match = NULL;
    Server *server = server_create(desc, diag);
    if (!server) return false;
    interrupt_catch();
    Invitation to_play = server_invitation(server, *address, ACCESS_PLAYER);
    Invitation to_watch = server_invitation(server, *address, ACCESS_SPECTATOR);
    printf("%s\n", invitation_format(&cli->arena, &to_play));
    (void)fflush(stdout);
    (void)fprintf(stderr, "The watch link shows the whole map, so keep it from the players: %s\n",
                  invitation_format(&cli->arena, &to_watch));
    if (desc->save_path)
        (void)fprintf(stderr, "The match is autosaved in %s\n", desc->save_path);
    else
        (void)fprintf(stderr, "%sThe match cannot be autosaved; give --save FILE.\n", unsaved.text);
    while (server_step(server, clock_now_ns()))
        if (interrupt_requested()) server_end(server);
    bool done = finish(state, server, diag);
    server_destroy(server);
    return done;
}

bool serve_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    ServeState state = {.cli = cli,
                        .listen.port = DEFAULT_PORT,
                        .desc = {.self = &state, .ticked = ticked, .log = log_line},
                        .diag = diag};
    int32_t ticks = -1;
    const Flag flags[] = {
        flag_count("port", "P", "to listen on (default: 7433); 0 picks a free one", 0, UINT16_MAX, &state.listen.port),
        flag_text("listen", "ADDRESS", "an IP address of this machine, or 0.0.0.0 for all (default: 127.0.0.1)",
                  &state.listen.address),
        flag_needing("key", flag_text("cert", "FILE", "a certificate chain in PEM, for TLS", &state.listen.cert)),
        flag_needing("cert", flag_text("key", "FILE", "its private key in PEM", &state.listen.key)),
        flag_players(cli),
        flag_factions(cli),
        flag_option(cli),
        flag_seconds("game seconds to play for (default: until a team has won)", &ticks),
        flag_count("speed", "N", "game time as a multiple of real time, for matches of bots (default: 1)", 1, MAX_SPEED,
                   &state.desc.speed),
        flag_switch("no-takeover", "do not let the computer play for someone who has dropped out",
                    &state.desc.no_takeover),
        flag_text("record", "FILE", "write a replay as it goes", &state.record_path),
        flag_text("save", "FILE", "autosave here, and save at the end (default: in your data folder, until it is over)",
                  &state.desc.save_path),
        flag_json(&state.json),
        flag_game(cli),
        flag_seed(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {
        "LEVEL",
        "Hosts a level or a saved game. It prints the players' link and then the watch link, and starts when every\n"
        "seat that --players leaves at `none` is taken and ready.",
        flags, COUNT_OF(flags)};
    const char *operand = options_parse(argc, argv, &usage);
    state.desc.timed = ticks >= 0;
    state.desc.ticks = ticks;
    state.listen.site = game_web_folder(&cli->arena, diag);

    Invitation invitation;
    WebSockets *sockets =
        describe_match(&state, operand, diag) ? websockets_listen(&state.listen, &invitation, diag) : NULL;
    bool done = sockets && serve(&state, sockets, &invitation, diag) && !diag->count;
    websockets_destroy(sockets);
    return done;
}
