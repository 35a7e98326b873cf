/* `myriad menu`, `myriad play` and `myriad edit` in a build that has no window. */
#include "cli/options.h"
#include "cli/subcommands.h"

#include <string.h>

static bool refuse(const CliContext *cli, int argc, char **argv, const char *operand, Diag *diag) {
    (void)cli;
    /* Any other flag is answered by the reason, which helps more than a complaint about the flag would. */
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        options_parse(argc, argv, &(Usage){operand, .about = "Would open a window, but this build has none."});
    return diag_error(diag, NOWHERE,
                      "this build has no window; build with MYRIAD_WINDOW=ON to play, or use `myriad shot`");
}

bool menu_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    return refuse(cli, argc, argv, NULL, diag);
}

bool play_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    return refuse(cli, argc, argv, "LEVEL", diag);
}

bool edit_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    return refuse(cli, argc, argv, "LEVEL", diag);
}
