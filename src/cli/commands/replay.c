/* `myriad replay`: watches a replay, or verifies it with no window. */
#include "cli/subcommands.h"
#include "cli/wiring.h"
#include "match/lockstep.h"
#include "replay/playback.h"

#ifdef MYRIAD_WINDOW
#include "cli/desktop.h"
#endif

#include <inttypes.h>

static void print_result(const Replay *replay, const Playback *playback, bool json) {
    const Match *match = playback_match(playback);
    int32_t difference = playback_first_difference(playback);
    if (!json) {
        printf("ticks     %d (%.1f s)\n", match_ticks(match), (double)match_ticks(match) / TICKS_PER_SECOND);
        printf("checksum  %016" PRIx64 "\n", match_checksum(match));
        return;
    }
    printf("{\"ticks\": %d, \"checksum\": \"%016" PRIx64 "\", \"cut_short\": %s, \"first_difference\": ",
           match_ticks(match), match_checksum(match), replay->cut_short ? "true" : "false");
    if (difference == NEVER_DIFFERED)
        printf("null}\n");
    else
        printf("%d}\n", difference);
}

/* One of another revision is expected to differ, and goes on to its true end. */
static bool play_through(const Replay *replay, Playback *playback, Diag *diag) {
    Progress progress = {.what = "tick", .total = replay->last_tick};
    bool whole = true;
    while (whole && match_ticks(playback_match(playback)) < replay->last_tick &&
           (playback_first_difference(playback) == NEVER_DIFFERED || replay->save_header.revision != SIM_REVISION)) {
        progress_update(&progress, match_ticks(playback_match(playback)));
        whole = playback_step(playback, diag);
    }
    progress_end(&progress);
    return whole;
}

static ExitStatus judge(const char *path, const Replay *replay, const Playback *playback, Diag *diag) {
    int32_t difference = playback_first_difference(playback);
    if (replay->cut_short)
        (void)fprintf(stderr, "%s: warning: the replay was cut short; it plays to tick %d\n", path, replay->last_tick);
    if (difference == NEVER_DIFFERED) return EXIT_DONE;
    if (replay->save_header.revision != SIM_REVISION)
        (void)fprintf(stderr,
                      "%s: warning: sim revision %d recorded this, and this is revision %d; it was played to its true "
                      "end by its saves, and the play between them is approximate\n",
                      path, replay->save_header.revision, SIM_REVISION);
    diag_error(diag, (Where){.file = path}, "tick %d is the first that differs from the recording", difference);
    return EXIT_DIVERGED;
}

static ExitStatus verify(Wiring *wiring, const char *path, bool json, Diag *diag) {
    Replay replay;
    if (!replay_read_file(&wiring->arena, path, &replay, diag) || !wiring_start_machine(wiring, diag))
        return EXIT_ERROR;
    Diag errors = {0};
    ExitStatus status = EXIT_ERROR;
    Playback *playback = playback_create(&(PlaybackDesc){&replay, wiring->machine, .verifying = true}, &errors);
    if (playback && play_through(&replay, playback, &errors)) {
        print_result(&replay, playback, json);
        status = judge(path, &replay, playback, diag);
    }
    save_header_report_errors(path, &errors, diag);
    playback_destroy(playback);
    return status;
}

static Flag flag_verify(bool *into) {
    return flag_switch("verify", "play it with no window; exit with status 3 at the first tick that differs", into);
}

#ifdef MYRIAD_WINDOW

/* Opening it here tells of an error before any window opens. */
static bool watch(Desktop *desktop, const char *path, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    Arena scratch = {0};
    Replay replay;
    Diag errors = {0};
    Playback *playback = replay_read_file(&scratch, path, &replay, diag)
                             ? playback_create(&(PlaybackDesc){.replay = &replay}, &errors)
                             : NULL;
    bool whole = playback || save_header_report_errors(path, &errors, diag);
    playback_destroy(playback);
    arena_free(&scratch);
    desktop->replay_path = path;
    return whole && wiring_load_rules(wiring, diag) && wiring_start_machine(wiring, diag) &&
           desktop_run(desktop, NULL, diag);
}

ExitStatus replay_main(int argc, char **argv, Diag *diag) {
    Desktop desktop = {0};
    bool verifying = false;
    bool json = false;
    const Flag flags[] = {
        flag_verify(&verifying),          flag_needing("verify", flag_json(&json)),
        flag_window_size(&desktop),       flag_gpu(&desktop.graphics),
        flag_validate(&desktop.graphics), flag_game(&desktop.wiring),
        flag_threads(&desktop.wiring),    flag_kernel(&desktop.wiring),
    };
    const Usage usage = {"FILE", "Watches a replay in a window, or verifies it.", flags, COUNT_OF(flags)};
    const char *path = desktop.wiring.operand = options_parse(argc, argv, &usage);
    ExitStatus status = verifying                     ? verify(&desktop.wiring, path, json, diag)
                        : watch(&desktop, path, diag) ? EXIT_DONE
                                                      : EXIT_ERROR;
    wiring_free(&desktop.wiring);
    return status;
}

#else

ExitStatus replay_main(int argc, char **argv, Diag *diag) {
    Wiring wiring = {0};
    bool json = false;
    const Flag flags[] = {flag_required(flag_verify(&(bool){false})), flag_json(&json), flag_game(&wiring),
                          flag_threads(&wiring), flag_kernel(&wiring)};
    const Usage usage = {"FILE", "Verifies a replay. This build has no window to watch it in.", flags, COUNT_OF(flags)};
    ExitStatus status = verify(&wiring, options_parse(argc, argv, &usage), json, diag);
    wiring_free(&wiring);
    return status;
}

#endif
