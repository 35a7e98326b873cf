/* `myriad menu`, and `myriad` alone: the main menu in a window. */
#include "cli/gui.h"
#include "cli/subcommands.h"
#include "os/clock.h"

bool menu_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    Gui gui = {.cli = cli};
    cli->seed = (uint64_t)clock_now_ns();
    Flag seed = flag_seed(cli);
    seed.help = "the seed of all randomness (default: from the clock)";
    Flag flags[] = {[GUI_FLAG_COUNT] = seed};
    gui_flags(&gui, flags);
    options_parse(argc, argv, &(Usage){NULL, "Opens the main menu.", flags, COUNT_OF(flags)});

    return gui_claim_outputs(&gui, diag) && cli_load_rules(cli, diag) && cli_start_machine(cli, diag) &&
           gui_run(&gui, NULL, diag);
}
