/* `myriad serve`: the referee of a networked match, with no window. */
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "cli/wiring.h"
#include "match/game.h"
#include "match/recorder.h"
#include "match/turns.h"
#include "net/server.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"

#ifdef MYRIAD_GRAPHICS
#include "client/art.h"
#endif

#include <signal.h>

enum { USUAL_PORT = 7433, FASTEST = 1000 };

typedef struct Serving {
    Wiring wiring;
    ListenDesc listen;
    ServerDesc desc;
    const char *record_path, *save_path;
    bool json;

    Caption caption;
    Recorder *recorder;
    bool begun;
    int32_t notes_told;
    Diag *diag;
} Serving;

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    interrupted = 1;
    (void)signal(number, SIG_DFL);
}

static void log_line(void *self, const char *line) {
    (void)self;
    (void)fprintf(stderr, "%s\n", line);
}

static void ticked(void *self, const Match *match) {
    Serving *serving = self;
    summary_tell_notes(match, &serving->notes_told);
    if (serving->recorder) recorder_add_turn(serving->recorder, match, match_last_turn(match));
    if (!serving->begun && serving->record_path) {
        serving->caption = caption_of(match, SPECTATOR);
        serving->recorder = recorder_start(serving->record_path, &serving->caption, match, serving->diag);
    }
    serving->begun = true;
}

static bool describe_match(Serving *serving, const char *operand, Diag *diag) {
    Wiring *wiring = &serving->wiring;
    MatchDesc *desc = &serving->desc.match;
    if (wiring_is_saved_game(operand) ? !wiring_resume(wiring, operand, diag) : !wiring_open(wiring, operand, diag))
        return false;
    *desc =
        (MatchDesc){match_level(wiring->match), match_rules(wiring->match), wiring->seed, .machine = wiring->machine};
    memcpy(desc->seats, wiring->seats, sizeof desc->seats);
    return wiring->saved || game_read_scripts(&wiring->arena, &wiring->folder, "scripts/lib", &desc->library, diag);
}

/* Art that cannot be read does not keep a match from being played. */
static Bytes bake_art(Wiring *wiring, const Rules *rules) {
    Diag faults = {0};
    Bytes art = {0};
#ifdef MYRIAD_GRAPHICS
    if (wiring_open_folder(wiring, &faults)) art = art_bake(&wiring->arena, rules, &wiring->folder, &faults);
#else
    (void)wiring, (void)rules;
#endif
    if (faults.count) (void)fprintf(stderr, "%sGuests will play without that art.\n", faults.text);
    return art;
}

static bool conclude(Serving *serving, Server *server, Diag *diag) {
    const Match *match = server_match(server);
    if (!match) return diag_error(diag, NOWHERE, "stopped before the match began");
    bool done = recorder_finish(serving->recorder, match, diag);
    if (serving->save_path) {
        Bytes save = server_save(server, &serving->wiring.arena);
        done = file_replace(serving->save_path, save.at, save.size, diag) && done;
    }
    summary_print(match, serving->json, NULL);
    return done;
}

static bool serve(Serving *serving, WebSockets *sockets, const Invitation *address, Diag *diag) {
    Wiring *wiring = &serving->wiring;
    ServerDesc *desc = &serving->desc;
    desc->transport = websockets_transport(sockets);
    desc->art = bake_art(wiring, desc->match.rules);
    if (wiring->saved)
        desc->resumed = wiring->match;
    else
        match_destroy(wiring->match);
    wiring->match = NULL;
    Server *server = server_create(desc, diag);
    if (!server) return false;
    (void)signal(SIGINT, interrupt);
    (void)signal(SIGTERM, interrupt);
    Invitation to_play = server_invitation(server, *address, ACCESS_PLAYER);
    Invitation to_watch = server_invitation(server, *address, ACCESS_SPECTATOR);
    printf("%s\n", invitation_format(&wiring->arena, &to_play));
    (void)fflush(stdout);
    (void)fprintf(stderr, "The watch link shows the whole map, so keep it from the players: %s\n",
                  invitation_format(&wiring->arena, &to_watch));
    while (server_step(server, clock_now_ns()))
        if (interrupted) server_end(server);
    bool done = conclude(serving, server, diag);
    server_destroy(server);
    return done;
}

bool serve_main(int argc, char **argv, Diag *diag) {
    Serving serving = {
        .listen.port = USUAL_PORT, .desc = {.self = &serving, .ticked = ticked, .log = log_line}, .diag = diag};
    Wiring *wiring = &serving.wiring;
    int32_t ticks = -1;
    const Flag flags[] = {
        flag_count("port", "P", "to listen on (default: 7433); 0 picks a free one", 0, UINT16_MAX,
                   &serving.listen.port),
        flag_text("listen", "ADDRESS", "an IP address of this machine, or 0.0.0.0 for all (default: 127.0.0.1)",
                  &serving.listen.address),
        flag_needing("key", flag_text("cert", "FILE", "a certificate chain in PEM, for TLS", &serving.listen.cert)),
        flag_needing("cert", flag_text("key", "FILE", "its private key in PEM", &serving.listen.key)),
        flag_players(wiring),
        flag_seconds("game seconds to play for (default: until a team has won)", &ticks),
        flag_count("speed", "N", "game time as a multiple of real time, for matches of bots (default: 1)", 1, FASTEST,
                   &serving.desc.speed),
        flag_switch("no-takeover", "do not let the computer play for someone who has dropped out",
                    &serving.desc.leaves_seats_unminded),
        flag_text("record", "FILE", "write a replay as it goes", &serving.record_path),
        flag_text("save", "FILE", "write a saved game at the end, or on Ctrl+C", &serving.save_path),
        flag_json(&serving.json),
        flag_game(wiring),
        flag_seed(wiring),
        flag_threads(wiring),
        flag_kernel(wiring),
    };
    const Usage usage = {
        "LEVEL",
        "Hosts a level or a saved game. It prints the players' link and then the watch link, and starts when every\n"
        "seat that --players leaves at `none` is taken and ready.",
        flags, COUNT_OF(flags)};
    const char *operand = options_parse(argc, argv, &usage);
    serving.desc.timed = ticks >= 0;
    serving.desc.ticks = ticks;
    serving.listen.site = game_web_folder(&wiring->arena, diag);

    Invitation invitation;
    WebSockets *sockets =
        describe_match(&serving, operand, diag) ? websockets_listen(&serving.listen, &invitation, diag) : NULL;
    bool done = sockets && serve(&serving, sockets, &invitation, diag) && !diag->count;
    websockets_destroy(sockets);
    wiring_free(wiring);
    return done;
}
