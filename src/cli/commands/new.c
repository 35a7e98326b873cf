/* `myriad new`: a game of the user's own. */
#include "cli/options.h"
#include "cli/subcommands.h"
#include "project/game.h"

#include <string.h>

bool new_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *from = NULL;
    const Flag flags[] = {flag_text("from", "GAME", "start from a whole copy of `crowns` or `horde` instead", &from)};
    const Usage usage = {"DIR",
                         "Writes a small, playable game that builds on the default one. DIR must be new or empty.",
                         flags, COUNT_OF(flags)};
    const char *folder = options_parse(argc, argv, &usage);

    const char *default_folder = game_default_folder(&cli->arena, diag);
    bool done = default_folder && new_game_write(folder, default_folder, from, diag);
    if (done) {
        const char *quote = strpbrk(folder, " \t()&;") ? "'" : "";
        (void)fprintf(stderr, "Play it with `myriad --game %s%s%s`. %s says more.\n", quote, folder, quote,
                      path_join(&cli->arena, folder, "README.md"));
    }
    return done;
}
