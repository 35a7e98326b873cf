/* `myriad play` in a build that has no window. */
#include "cli/options.h"
#include "cli/subcommands.h"

#include <string.h>

bool play_main(int argc, char **argv, Diag *diag) {
    /* Any other flag is answered by the reason, which helps more than a complaint about the flag would. */
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        options_parse(argc, argv, &(Usage){"LEVEL", .about = "Would play a level, but this build has no window."});
    return diag_error(diag, NOWHERE,
                      "this build has no window; build with MYRIAD_WINDOW=ON to play, or use `myriad shot`");
}
