/* The server's autosave, so that a crash or a power cut loses little. Only copying the state holds up the match;
 * compression and writing happen on another thread. */
#include "net/server_state.h"

#include "os/file.h"

/* A big match is saved less often, since copying it takes longer. COOLDOWN_SECONDS is real time, and limits a match
 * that runs at a high speed. */
enum { PERIOD_SECONDS = 30, UNITS_FOR_EACH_SECOND_MORE = 2000, COOLDOWN_SECONDS = 1 };

/* The player whom the save is played as when it is loaded alone: the host, or else the first person. */
static int owner_of_save(const Server *server) {
    if (server->host_player) return server->host_player;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (server->lobby.seats[player].name[0]) return player;
    return SPECTATOR;
}

static void start_saving(Server *server) {
    SCOPED Arena scratch = {0};
    SaveHeader header = save_header_of(server->match, owner_of_save(server));
    header.match_id = server->desc.match_id;
    save_writer_start(&server->save_writer, server_match_to_save(server, true, &scratch), &header, (Bytes){0},
                      server->desc.save_path);
    server->saved_tick = header.tick;
    server->saved_ns = server->now_ns;
}

static void log_errors(const Server *server, const Diag *errors) {
    if (errors->count) server_log(server, "the autosave failed: %.*s", (int)strcspn(errors->text, "\n"), errors->text);
}

void autosave_step(Server *server) {
    if (!server->desc.save_path) return;
    if (server->save_writer.result_pending) {
        Diag errors = {0};
        if (save_writer_poll(&server->save_writer, &errors)) log_errors(server, &errors);
        return;
    }
    int32_t period_ticks =
        (PERIOD_SECONDS + match_alive(server->match) / UNITS_FOR_EACH_SECOND_MORE) * TICKS_PER_SECOND;
    if (match_ticks(server->match) - int_max(server->saved_tick, server->lobby.first_tick) >= period_ticks &&
        server->now_ns - server->saved_ns >= SECONDS(COOLDOWN_SECONDS))
        start_saving(server);
}

void autosave_finish(Server *server) {
    const char *path = server->desc.save_path;
    if (!path) return;
    /* The final save replaces a failed autosave, so the autosave's errors are dropped. */
    save_writer_wait(&server->save_writer);
    (void)save_writer_poll(&server->save_writer, &(Diag){0});
    if (!server->desc.keeps_save && lockstep_is_played_out(server)) {
        if (server->saved_tick && file_exists(path)) file_remove(path, &server->save_errors);
        return;
    }
    start_saving(server);
    save_writer_wait(&server->save_writer);
    (void)save_writer_poll(&server->save_writer, &server->save_errors);
    if (!server->save_errors.count) server_log(server, "the match is saved in %s", path);
}

bool server_check_save(const Server *server, Diag *diag) {
    diag_append(diag, &server->save_errors);
    return !server->save_errors.count;
}
