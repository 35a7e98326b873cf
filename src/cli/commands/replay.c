/* `myriad replay`: watches a replay, or verifies it with no window. */
#include "cli/subcommands.h"
#include "match/lockstep.h"
#include "replay/playback.h"

#ifdef MYRIAD_WINDOW
#include "cli/gui.h"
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

/* A replay of another sim revision is expected to differ, and goes on to its true end. */
static bool play_through(const Replay *replay, Playback *playback, Diag *diag) {
    Progress progress = {.what = "tick", .total = replay->last_tick};
    bool whole = true;
    while (whole && match_ticks(playback_match(playback)) < replay->last_tick &&
           (playback_first_difference(playback) == NEVER_DIFFERED || replay->header.revision != SIM_REVISION)) {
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
    if (replay->header.revision != SIM_REVISION)
        (void)fprintf(stderr,
                      "%s: warning: sim revision %d recorded this, and this is revision %d; it was played to its true "
                      "end by its saves, and the play between them is approximate\n",
                      path, replay->header.revision, SIM_REVISION);
    diag_error(diag, (Where){.file = path}, "tick %d is the first that differs from the recording", difference);
    return EXIT_DIVERGED;
}

static ExitStatus verify(CliContext *cli, const char *path, bool json, Diag *diag) {
    Replay replay;
    if (!replay_read_file(&cli->arena, path, &replay, diag) || !cli_start_machine(cli, diag)) return EXIT_ERROR;
    Diag errors = {0};
    ExitStatus status = EXIT_ERROR;
    Playback *playback = playback_create(&(PlaybackDesc){&replay, cli->machine, .verifying = true}, &errors);
    if (playback && play_through(&replay, playback, &errors)) {
        print_result(&replay, playback, json);
        status = judge(path, &replay, playback, diag);
    }
    diag_append_at(diag, path, &errors);
    playback_destroy(playback);
    return status;
}

static Flag flag_verify(bool *into) {
    return flag_switch("verify", "play it with no window; exit with status 3 at the first tick that differs", into);
}

#ifdef MYRIAD_WINDOW

/* Opening the replay here reports an error before any window opens. */
static bool watch(Gui *gui, const char *path, Diag *diag) {
    CliContext *cli = gui->cli;
    Arena scratch = {0};
    Replay replay;
    Diag errors = {0};
    Playback *playback = replay_read_file(&scratch, path, &replay, diag)
                             ? playback_create(&(PlaybackDesc){.replay = &replay}, &errors)
                             : NULL;
    bool whole = playback || diag_append_at(diag, path, &errors);
    playback_destroy(playback);
    arena_free(&scratch);
    gui->replay_path = path;
    return whole && cli_load_rules(cli, diag) && cli_start_machine(cli, diag) && gui_run(gui, NULL, diag);
}

ExitStatus replay_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    Gui gui = {.cli = cli};
    bool verifying = false;
    bool json = false;
    const Flag flags[] = {
        flag_verify(&verifying),
        flag_needing("verify", flag_json(&json)),
        flag_window_size(&gui),
        flag_gpu(&gui.graphics),
        flag_adapter(&gui.graphics),
        flag_validate(&gui.graphics),
        flag_game(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {"FILE", "Watches a replay in a window, or verifies it.", flags, COUNT_OF(flags)};
    const char *path = cli->operand = options_parse(argc, argv, &usage);
    return verifying ? verify(cli, path, json, diag) : watch(&gui, path, diag) ? EXIT_DONE : EXIT_ERROR;
}

#else

ExitStatus replay_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    bool json = false;
    const Flag flags[] = {flag_required(flag_verify(&(bool){false})), flag_json(&json), flag_game(cli),
                          flag_threads(cli), flag_kernel(cli)};
    const Usage usage = {"FILE", "Verifies a replay. This build has no window to watch it in.", flags, COUNT_OF(flags)};
    return verify(cli, options_parse(argc, argv, &usage), json, diag);
}

#endif
