/* `myriad play`, which opens a level or a saved game in a window, and `myriad menu`. */
#include "cli/gui.h"
#include "cli/subcommands.h"
#include "os/clock.h"

#include <string.h>

/* The first seat that --players leaves to a person, or 0. */
static int first_listed_person(const CliContext *cli) {
    for (int player = 1; player <= cli->seats_given; player++)
        if (cli->seats[player].controller == CONTROLLER_NONE && match_level_seats(&cli->level, player)) return player;
    return 0;
}

static bool plan_match(CliContext *cli, int asked, MatchPlan *plan, Diag *diag) {
    const Level *level = &cli->level;
    int player;
    if (!drawing_find_player(level, asked, &player, diag)) return false;
    bool mission = level->script.path;
    if (!cli->seats_given) {
        for (int other = 1; other < PLAYER_NUMBERS; other++)
            if (!mission && other != player && level->starts[other].given && !level->seats[other])
                cli->seats[other].controller = CONTROLLER_NORMAL;
        if (player != SPECTATOR) cli->seats[player].controller = CONTROLLER_NONE;
    } else if (asked && cli->seats[asked].controller != CONTROLLER_NONE) {
        return diag_error(diag, NOWHERE, "--player asks for player %d, but --players gives that seat to `%s`", asked,
                          controller_name(cli->seats[asked].controller));
    }
    *plan = (MatchPlan){
        .level = level, .player = asked ? player : 0, .choices = cli->choices, .profile.text = cli->profile};
    if (mission && !asked) plan->player = first_listed_person(cli);
    memcpy(plan->seats, cli->seats, sizeof plan->seats);
    return true;
}

/* Resuming the game here reports an error before any window opens. */
static bool play_saved(Gui *gui, const char *path, int asked, Diag *diag) {
    CliContext *cli = gui->cli;
    if (!cli_resume(cli, path, diag) || !cli_load_rules(cli, diag)) return false;
    Controller controller = match_seat(cli->match, asked).controller;
    if (asked && controller != CONTROLLER_NONE)
        return diag_error(diag, (Where){.file = path}, "--player asks for player %d, but that seat was saved as `%s`",
                          asked, controller_name(controller));
    return gui_run(gui, &(MatchPlan){.save_path = path, .player = asked}, diag);
}

static bool play_level(Gui *gui, const char *path, int asked, Diag *diag) {
    CliContext *cli = gui->cli;
    MatchPlan plan;
    return cli_load_rules(cli, diag) && cli_load_level(cli, path, diag) && cli_check_choices(cli, diag) &&
           plan_match(cli, asked, &plan, diag) && cli_start_machine(cli, diag) && gui_run(gui, &plan, diag);
}

enum { GUI_FLAG_COUNT = 9 };

/* Fills the first GUI_FLAG_COUNT of `flags` with those that `menu` and `play` share, and sets their defaults. */
static void gui_flags(Gui *gui, Flag *flags) {
    const Flag shared[GUI_FLAG_COUNT] = {
        flag_window_size(gui),
        flag_text("trace", "FILE", "write every unit's place, health and order in the first match as CSV",
                  &gui->trace_path),
        flag_every(&gui->trace_period),
        flag_gpu(&gui->graphics),
        flag_adapter(&gui->graphics),
        flag_validate(&gui->graphics),
        flag_game(gui->cli),
        flag_threads(gui->cli),
        flag_kernel(gui->cli),
    };
    memcpy(flags, shared, sizeof shared);
    gui->trace_period = TICKS_PER_SECOND;
}

bool play_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    Gui gui = {.cli = cli};
    int32_t asked = 0;
    Flag flags[] = {
        [GUI_FLAG_COUNT] = flag_players(cli),
        flag_factions(cli),
        flag_option(cli),
        flag_player("whose army to command (default: the first that is `none` in --players)", &asked),
        flag_profile(cli, "the profile that a level's scripts begin with; it is only read"),
        flag_seed(cli),
    };
    gui_flags(&gui, flags);
    const Usage usage = {
        "LEVEL",
        "Plays a level or a saved game in a window. Without --players, ai:normal takes every start place but yours,\n"
        "unless the level has a script.",
        flags, COUNT_OF(flags)};
    const char *path = cli->operand = options_parse(argc, argv, &usage);

    return outputs_claim(&(Output){"--trace", gui.trace_path, NULL}, 1, diag) &&
           (cli_is_saved_game(path) ? play_saved : play_level)(&gui, path, asked, diag);
}

/* `myriad menu`, and `myriad` alone: the main menu in a window. */
bool menu_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    Gui gui = {.cli = cli};
    cli->seed = (uint64_t)clock_now_ns();
    Flag seed = flag_seed(cli);
    seed.help = "the seed of all randomness (default: from the clock)";
    Flag flags[] = {[GUI_FLAG_COUNT] = seed};
    gui_flags(&gui, flags);
    options_parse(argc, argv, &(Usage){NULL, "Opens the main menu.", flags, COUNT_OF(flags)});

    return outputs_claim(&(Output){"--trace", gui.trace_path, NULL}, 1, diag) && cli_load_rules(cli, diag) &&
           cli_start_machine(cli, diag) && gui_run(&gui, NULL, diag);
}
