/* `myriad menu`, and `myriad` alone: the main menu in a window. */
#include "cli/desktop.h"
#include "cli/subcommands.h"
#include "os/clock.h"

bool menu_main(int argc, char **argv, Diag *diag) {
    Desktop desktop = {.wiring.seed = (uint64_t)clock_now_ns()};
    Wiring *wiring = &desktop.wiring;
    Flag flags[DESKTOP_FLAG_COUNT];
    const Usage usage = {NULL, "Opens the main menu. Without --seed, its matches differ from one run to the next.",
                         flags, COUNT_OF(flags)};
    desktop_parse(&desktop, argc, argv, flags, &usage);

    bool done =
        wiring_load_rules(wiring, diag) && wiring_start_machine(wiring, diag) && desktop_run(&desktop, NULL, diag);
    wiring_free(wiring);
    return done;
}
