/* `myriad run`: a level with no window, as fast as it will go. */
#include "cli/output.h"
#include "cli/subcommands.h"
#include "cli/trace.h"
#include "cli/wiring.h"

#include <inttypes.h>

enum { UNTIMED = -1, LONGEST_MATCH_TICKS = 3600 * TICKS_PER_SECOND };

typedef struct RunOptions {
    int32_t ticks;
    const char *trace_path;
    int32_t trace_period;
    bool json;
} RunOptions;

/* `trace` may be NULL. A trace that cannot be written ends the run early. */
static void run_ticks(Match *match, const RunOptions *options, Trace *trace) {
    Progress progress = {.what = "tick", .total = options->ticks};
    for (;;) {
        int32_t tick = match_ticks(match);
        if (trace && tick % options->trace_period == 0 && !trace_sample(trace, match)) break;
        if (tick == options->ticks || match_winner(match) != MATCH_UNDECIDED) break;
        progress_update(&progress, tick);
        match_step(match);
    }
    progress_end(&progress);
}

static bool run_match(Wiring *wiring, const RunOptions *options, Diag *diag) {
    if (!options->trace_path) {
        run_ticks(wiring->match, options, NULL);
        return true;
    }
    Trace trace;
    if (!trace_begin(&trace, &wiring->arena, wiring->match, options->trace_path, diag)) return false;
    run_ticks(wiring->match, options, &trace);
    return trace_finish(&trace, diag);
}

static int32_t peak_army(const Match *match, int player) {
    return match_history(match)->players[player].peaks[MEASURE_ARMY];
}

static void print_players_json(const Match *match) {
    const char *separator = "";
    for (int player = 1; player < PLAYER_SLOTS; player++) {
        Seat seat = match_seat(match, player);
        if (seat.controller == CONTROLLER_CLOSED) continue;
        const Standing *standing = match_standing(match, player);
        printf("%s{\"player\": %d, \"team\": %d, \"controller\": \"%s\", \"gathered\": %d, \"made\": %d, \"lost\": %d, "
               "\"peak_army\": %d}",
               separator, player, seat.team, wiring_controller_name(seat.controller), standing->gathered,
               standing->made, standing->lost, peak_army(match, player));
        separator = ", ";
    }
}

static void print_json(const Match *match) {
    printf("{\"ticks\": %d, \"checksum\": \"%016" PRIx64 "\", \"winner\": ", match_ticks(match), match_checksum(match));
    int winner = match_winner(match);
    if (winner == MATCH_UNDECIDED || winner == MATCH_DRAWN)
        printf("null");
    else
        printf("%d", winner);
    printf(", \"alive\": %d, \"players\": [", match_alive(match));
    print_players_json(match);
    printf("]}\n");
}

static void print_summary(const Match *match) {
    int32_t ticks = match_ticks(match);
    printf("ticks     %d (%.1f s)\n", ticks, (double)ticks / TICKS_PER_SECOND);
    printf("checksum  %016" PRIx64 "\n", match_checksum(match));
    int winner = match_winner(match);
    if (winner == MATCH_UNDECIDED || winner == MATCH_DRAWN)
        printf("winner    %s\n", winner == MATCH_DRAWN ? "none: a draw" : "none");
    else
        printf("winner    player %d\n", winner);
    printf("alive     %d\n", match_alive(match));
    for (int player = 1; player < PLAYER_SLOTS; player++) {
        Controller controller = match_seat(match, player).controller;
        if (!controller_is_ai(controller)) continue;
        const Standing *standing = match_standing(match, player);
        printf("player %-2d %s gathered %d, made %d, lost %d; its army peaked at %d\n", player,
               wiring_controller_name(controller), standing->gathered, standing->made, standing->lost,
               peak_army(match, player));
    }
}

static bool has_ai(const Wiring *wiring) {
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (controller_is_ai(wiring->seats[player].controller)) return true;
    return false;
}

bool run_main(int argc, char **argv, Diag *diag) {
    Wiring wiring = {0};
    RunOptions options = {.ticks = UNTIMED};
    const Flag flags[] = {
        flag_seconds("game seconds to run for (needed unless the computer plays; then 3600)", &options.ticks),
        flag_text("trace", "FILE", "write every unit's place, health and order as CSV", &options.trace_path),
        flag_count("every", "TICKS", "ticks between the trace's samples (default: 30, a second)", 1, INT32_MAX,
                   &options.trace_period),
        flag_players(&wiring),
        flag_json(&options.json),
        flag_game(&wiring),
        flag_seed(&wiring),
        flag_threads(&wiring),
        flag_kernel(&wiring),
    };
    const Usage usage = {"LEVEL",
                         "Runs a level with no window, for S game seconds or until one of several teams has won.",
                         flags, COUNT_OF(flags)};
    const char *level = options_parse(argc, argv, &usage);
    if (options.ticks == UNTIMED && !has_ai(&wiring)) options_refuse(argv[0], "`run` needs `--seconds S`");
    if (options.ticks == UNTIMED) options.ticks = LONGEST_MATCH_TICKS;
    if (options.trace_period && !options.trace_path) options_refuse(argv[0], "--every needs `--trace FILE`");
    if (!options.trace_period) options.trace_period = TICKS_PER_SECOND;

    bool done = wiring_open(&wiring, level, diag) && run_match(&wiring, &options, diag);
    if (done) (options.json ? print_json : print_summary)(wiring.match);
    wiring_free(&wiring);
    return done;
}
