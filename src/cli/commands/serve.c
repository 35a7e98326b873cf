/* `myriad serve`: the referee of a networked match, with no window. */
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "cli/wiring.h"
#include "match/lockstep.h"
#include "net/server.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/outputs.h"
#include "project/game.h"
#include "replay/recorder.h"

#ifdef MYRIAD_GRAPHICS
#include "client/packs/art.h"
#endif

enum { USUAL_PORT = 7433, FASTEST = 1000 };

typedef struct Serving {
    Wiring wiring;
    ListenDesc listen;
    ServerDesc desc;
    const char *record_path;
    bool json;

    SaveHeader save_header;
    Recorder *recorder;
    bool begun;
    int32_t notes_told;
    Diag *diag;
} Serving;

static void log_line(void *self, const char *line) {
    (void)self;
    (void)fprintf(stderr, "%s\n", line);
}

static void ticked(void *self, const Match *match) {
    Serving *serving = self;
    summary_tell_notes(match, &serving->notes_told);
    if (serving->recorder) recorder_add_turn(serving->recorder, match, match_last_turn(match));
    if (!serving->begun && serving->record_path) {
        serving->save_header = save_header_of(match, SPECTATOR);
        serving->recorder =
            recorder_start_without_bots(serving->record_path, &serving->save_header, match, serving->diag);
    }
    serving->begun = true;
}

static bool describe_match(Serving *serving, const char *operand, Diag *diag) {
    Wiring *wiring = &serving->wiring;
    MatchDesc *desc = &serving->desc.match;
    bool resumes = wiring_is_saved_game(operand);
    const Output outputs[] = {{"--record", serving->record_path, NULL},
                              {"--save", serving->desc.save_path, resumes ? operand : NULL}};
    if (!outputs_claim(outputs, COUNT_OF(outputs), diag) ||
        (resumes ? !wiring_resume(wiring, operand, diag) : !wiring_open(wiring, operand, diag)))
        return false;
    outputs_note_input(serving->listen.cert);
    outputs_note_input(serving->listen.key);
    *desc =
        (MatchDesc){match_level(wiring->match), match_rules(wiring->match), wiring->seed, .machine = wiring->machine};
    memcpy(desc->seats, wiring->seats, sizeof desc->seats);
    return wiring->saved || game_read_scripts(&wiring->arena, &wiring->folder, "scripts/lib", &desc->library, diag);
}

/* Art that cannot be read does not keep a match from being played. */
static Bytes bake_art(Wiring *wiring, const Rules *rules) {
    Diag errors = {0};
    Bytes art = {0};
#ifdef MYRIAD_GRAPHICS
    if (wiring_open_folder(wiring, &errors)) art = art_bake(&wiring->arena, rules, &wiring->folder, &errors);
#else
    (void)wiring, (void)rules;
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

static bool conclude(Serving *serving, Server *server, Diag *diag) {
    const Match *match = server_match(server);
    if (!match) return diag_error(diag, NOWHERE, "stopped before the match began");
    bool done = recorder_finish(serving->recorder, match, diag);
    done = server_check_save(server, diag) && done;
    summary_print(match, SPECTATOR, serving->json, NULL);
    return summary_check_mission(match, diag) && done;
}

static bool serve(Serving *serving, WebSockets *sockets, const Invitation *address, Diag *diag) {
    Wiring *wiring = &serving->wiring;
    ServerDesc *desc = &serving->desc;
    desc->transport = websockets_transport(sockets);
    desc->art = bake_art(wiring, desc->match.rules);
    if (!outputs_check(diag)) return false;
    Diag unsaved = {0};
    desc->keeps_save = desc->save_path != NULL;
    if (!desc->keeps_save) desc->save_path = default_save_path(&wiring->arena, address->port, &unsaved);
    if (wiring->saved)
        desc->resumed = wiring->match;
    else
        match_destroy(wiring->match);
    wiring->match = NULL;
    Server *server = server_create(desc, diag);
    if (!server) return false;
    interrupt_catch();
    Invitation to_play = server_invitation(server, *address, ACCESS_PLAYER);
    Invitation to_watch = server_invitation(server, *address, ACCESS_SPECTATOR);
    printf("%s\n", invitation_format(&wiring->arena, &to_play));
    (void)fflush(stdout);
    (void)fprintf(stderr, "The watch link shows the whole map, so keep it from the players: %s\n",
                  invitation_format(&wiring->arena, &to_watch));
    if (desc->save_path)
        (void)fprintf(stderr, "The match is autosaved in %s\n", desc->save_path);
    else
        (void)fprintf(stderr, "%sThe match cannot be autosaved; give --save FILE.\n", unsaved.text);
    while (server_step(server, clock_now_ns()))
        if (interrupt_requested()) server_end(server);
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
                    &serving.desc.no_takeover),
        flag_text("record", "FILE", "write a replay as it goes", &serving.record_path),
        flag_text("save", "FILE", "autosave here, and save at the end (default: in your data folder, until it is over)",
                  &serving.desc.save_path),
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
