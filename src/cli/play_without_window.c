/* `myriad play` in a build that has no window. */
#include "cli/subcommands.h"

bool play_main(int argc, char **argv, Diag *diag) {
    (void)argc;
    (void)argv;
    return diag_error(diag, NOWHERE,
                      "this build has no window; build with MYRIAD_WINDOW=ON to play, or use `myriad shot`");
}
