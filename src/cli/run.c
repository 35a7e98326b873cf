/* `myriad run`: a level with no window, as fast as it will go. */
#include "cli/output.h"
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "cli/trace.h"
#include "cli/wiring.h"

enum { UNTIMED = -1, LONGEST_MATCH_TICKS = 3600 * TICKS_PER_SECOND };

typedef struct RunOptions {
    int32_t ticks;
    const char *trace_path;
    int32_t trace_period;
    bool json, must_win;
} RunOptions;

/* `trace` may be NULL. A trace that cannot be written ends the run early. */
static void run_ticks(Match *match, const RunOptions *options, Trace *trace) {
    Progress progress = {.what = "tick", .total = options->ticks};
    for (int32_t told = 0;;) {
        summary_tell_notes(match, &told);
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

static bool can_end(const Wiring *wiring) {
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (controller_is_ai(wiring->seats[player].controller) || wiring->seats[player].bot) return true;
    return wiring->level.script.path != NULL;
}

bool run_main(int argc, char **argv, Diag *diag) {
    Wiring wiring = {0};
    RunOptions options = {.ticks = UNTIMED};
    const Flag flags[] = {
        flag_seconds("game seconds to run for (default: 3600 if the computer or a script plays)", &options.ticks),
        flag_text("trace", "FILE", "write every unit's place, health and order as CSV", &options.trace_path),
        flag_count("every", "TICKS", "ticks between the trace's samples (default: 30, a second)", 1, INT32_MAX,
                   &options.trace_period),
        flag_players(&wiring),
        flag_switch("must-win", "exit with status 1 unless player 1 wins", &options.must_win),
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
    if (options.trace_period && !options.trace_path) options_refuse(argv[0], "--every needs `--trace FILE`");
    if (!options.trace_period) options.trace_period = TICKS_PER_SECOND;

    bool done = wiring_open(&wiring, level, diag);
    if (done && options.ticks == UNTIMED && !can_end(&wiring)) {
        wiring_free(&wiring);
        options_refuse(argv[0], "`run` needs `--seconds S`");
    }
    if (options.ticks == UNTIMED) options.ticks = LONGEST_MATCH_TICKS;
    done = done && run_match(&wiring, &options, diag);
    if (done) summary_print(wiring.match, options.json);
    if (done && options.must_win && !summary_has_won(wiring.match, 1))
        done = diag_error(diag, NOWHERE, "player 1 did not win");
    wiring_free(&wiring);
    return done;
}
