/* `myriad menu`, and `myriad` alone: the main menu in a window. */
#include "cli/desktop.h"
#include "cli/subcommands.h"
#include "os/clock.h"

bool menu_main(int argc, char **argv, Diag *diag) {
    Desktop desktop = {.wiring.seed = (uint64_t)clock_now_ns()};
    Wiring *wiring = &desktop.wiring;
    Flag seed = flag_seed(wiring);
    seed.help = "the seed of all randomness (default: from the clock)";
    Flag flags[] = {[DESKTOP_FLAG_COUNT] = seed};
    desktop_flags(&desktop, flags);
    options_parse(argc, argv, &(Usage){NULL, "Opens the main menu.", flags, COUNT_OF(flags)});

    bool done = desktop_claim_outputs(&desktop, diag) && wiring_load_rules(wiring, diag) &&
                wiring_start_machine(wiring, diag) && desktop_run(&desktop, NULL, diag);
    wiring_free(wiring);
    return done;
}
