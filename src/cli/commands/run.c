/* `myriad run`: a level or a saved game with no window, as fast as it will go. */
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "match/lockstep.h"
#include "match/match_profile.h"
#include "os/file.h"
#include "os/system.h"
#include "project/campaign.h"
#include "project/profile_file.h"
#include "replay/recorder.h"

enum { UNTIMED = -1, LONGEST_MATCH_TICKS = 3600 * TICKS_PER_SECOND };

typedef struct RunOptions {
    int32_t ticks;
    const char *trace_path, *record_path, *save_path;
    int32_t trace_period;
    bool json, must_win;
} RunOptions;

/* `trace` and `recorder` may be NULL. One that cannot be written ends the run early. */
static void run_ticks(Match *match, const RunOptions *options, Trace *trace, Recorder *recorder) {
    Progress progress = {.what = "tick", .total = options->ticks};
    for (int32_t done = 0, shown = 0;; done++) {
        summary_print_messages(match, &shown);
        if (trace && match_ticks(match) % options->trace_period == 0 && !trace_sample(trace, match)) break;
        if (done == options->ticks || match_winner(match) != MATCH_UNDECIDED || interrupt_requested()) break;
        if (recorder && recorder_has_failed(recorder)) break;
        progress_update(&progress, done);
        match_step(match);
        if (recorder) recorder_add_turn(recorder, match, match_last_turn(match));
    }
    progress_end(&progress);
}

/* The player whose view a save or a replay opens in: the first seat that nobody plays, if there is one. */
static int first_person(const CliContext *cli) {
    if (cli->saved) return cli->saved->header.player;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (match_seat(cli->match, player).controller == CONTROLLER_NONE) return player;
    return SPECTATOR;
}

/* An output that fails does not cost the others. */
static bool run_match(CliContext *cli, const RunOptions *options, Diag *diag) {
    SaveHeader header = cli_save_header(cli, first_person(cli));
    Trace trace;
    if (options->trace_path && !trace_begin(&trace, &cli->arena, cli->match, options->trace_path, diag)) return false;
    interrupt_catch();
    Recorder *recorder = NULL;
    if (options->record_path) {
        recorder = recorder_start(options->record_path, &header, cli->match, diag);
        if (!recorder && options->trace_path) file_abandon(&trace.file);
        if (!recorder) return false;
    }
    run_ticks(cli->match, options, options->trace_path ? &trace : NULL, recorder);
    bool written = !options->trace_path || file_commit(&trace.file, diag);
    written = recorder_finish(recorder, cli->match, diag) && written;
    Bytes client = cli->saved ? cli->saved->client : (Bytes){0};
    return (!options->save_path || saved_game_write_file(cli->match, &header, client, options->save_path, diag)) &&
           written;
}

/* As in the window, a mission of a campaign counts only if it is won, and any other match once it is decided. A saved
 * game does not say which it is of, so it too must be won. */
static bool store_profile(CliContext *cli, Diag *diag) {
    const Match *match = cli->match;
    if (!cli->profile_path || match_winner(match) == MATCH_UNDECIDED) return true;
    Campaigns campaigns = cli->saved ? (Campaigns){0} : campaigns_load(&cli->arena, &cli->folder, &(Diag){0});
    if (!summary_has_won(match, 1) && (cli->saved || campaigns_have_level(&campaigns, path_name(cli->level_path))))
        return true;
    ProfileUpdate update = {cli->profile_path, cli->saved ? match_profile(match).text : NULL,
                            .changes = match_profile_changes(match, &cli->arena, diag)};
    return !diag->count && profile_file_update(&cli->arena, &update, &(ProfileOutcome){0}, diag);
}

static bool open_match(CliContext *cli, const char *level, const RunOptions *options, Diag *diag) {
    bool resumes = cli_is_saved_game(level);
    const Output outputs[] = {{"--trace", options->trace_path, NULL},
                              {"--record", options->record_path, NULL},
                              {"--save", options->save_path, resumes ? level : NULL},
                              {"--profile", cli->profile_path, cli->profile_path}};
    return outputs_claim(outputs, COUNT_OF(outputs), diag) &&
           (resumes ? cli_resume(cli, level, diag) && cli_load_profile(cli, diag) : cli_open(cli, level, diag)) &&
           outputs_check(diag);
}

static bool can_end(const Match *match) {
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        Controller controller = match_seat(match, player).controller;
        if (controller_is_ai(controller) || controller == CONTROLLER_BOT) return true;
    }
    return match_level(match)->script.path != NULL;
}

bool run_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    RunOptions options = {.ticks = UNTIMED, .trace_period = TICKS_PER_SECOND};
    const Flag flags[] = {
        flag_seconds("game seconds to run for (default: 3600 if the computer or a script plays)", &options.ticks),
        flag_text("trace", "FILE", "write every unit's place, health and order as CSV", &options.trace_path),
        flag_every(&options.trace_period),
        flag_text("record", "FILE", "write a replay as it goes", &options.record_path),
        flag_text("save", "FILE", "write a saved game at the end, or on Ctrl+C", &options.save_path),
        flag_profile(cli, "the scripts' profile: read if it is there, and written when the match counts"),
        flag_players(cli),
        flag_factions(cli),
        flag_option(cli),
        flag_switch("must-win", "exit with status 1 unless player 1 wins", &options.must_win),
        flag_json(&options.json),
        flag_game(cli),
        flag_seed(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {
        "LEVEL",
        "Runs a level or a saved game with no window, for S more game seconds or until one of several teams has won.",
        flags, COUNT_OF(flags)};
    const char *level = options_parse(argc, argv, &usage);

    bool done = open_match(cli, level, &options, diag);
    if (done && options.ticks == UNTIMED && !can_end(cli->match)) {
        cli_free(cli);
        options_refuse(argv[0], "`run` needs `--seconds S`");
    }
    if (options.ticks == UNTIMED) options.ticks = LONGEST_MATCH_TICKS;
    done = done && run_match(cli, &options, diag);
    if (done) summary_print(cli->match, SPECTATOR, options.json, NULL);
    done = done && summary_check_mission(cli->match, diag) && store_profile(cli, diag);
    if (done && options.must_win && !summary_has_won(cli->match, 1))
        done = diag_error(diag, NOWHERE, "player 1 did not win");
    if (interrupt_requested()) {
        output_finish(EXIT_ERROR, diag);
        interrupt_pass_on();
    }
    return done;
}
