/* `myriad new`: a game of the user's own. */
#include "cli/options.h"
#include "cli/subcommands.h"
#include "project/game.h"

#include <string.h>

bool new_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const Usage usage = {.operand = "DIR",
                         .about =
                             "Writes a small, playable game that builds on the default one. DIR must be new or empty."};
    const char *folder = options_parse(argc, argv, &usage);

    const char *default_folder = game_default_folder(&cli->arena, diag);
    bool done = default_folder && new_game_write(folder, default_folder, diag);
    if (done) {
        const char *quote = strpbrk(folder, " \t()&;") ? "'" : "";
        (void)fprintf(stderr, "Play it with `myriad --game %s%s%s`. %s says what to try next.\n", quote, folder, quote,
                      path_join(&cli->arena, folder, "README.md"));
    }
    return done;
}
