/* `myriad generate`: a fair skirmish map from a seed. */
#include "cli/subcommands.h"
#include "os/file.h"
#include "project/game.h"

bool generate_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *target = NULL;
    int32_t starts = GENERATE_MIN_STARTS;
    Size size = {0};
    int land = LAND_ANY;
    const char *lands = LAND_NAMES[0];
    for (int i = 1; i < LAND_COUNT; i++) lands = arena_format(&cli->arena, "%s|%s", lands, LAND_NAMES[i]);
    const Flag flags[] = {
        flag_output("LEVEL", "the level to write", &target),
        flag_count("starts", "N", "how many players it is for, from 2 to 8 (default: 2)", GENERATE_MIN_STARTS,
                   GENERATE_MAX_STARTS, &starts),
        flag_size("in tiles (default: a square that suits the starts)", GENERATE_MAX_SIDE, &size),
        flag_choice("land", lands, "the kind of country (default: any, chosen by the seed)", &land),
        flag_seed(cli),
        flag_game(cli),
    };
    const Usage usage = {NULL, "Makes a fair skirmish map, with starts and the game's deposits.", flags,
                         COUNT_OF(flags)};
    (void)options_parse(argc, argv, &usage);
    if (!size.width) size.width = size.height = generate_usual_side(starts, (Land)land);

    const MapRecipe recipe = {cli->seed, size.width, size.height, starts, (Land)land};
    return outputs_claim_one(target, diag) && cli_load_rules(cli, diag) && outputs_check(diag) &&
           random_map_make(&cli->arena, &cli->rules, &recipe, &cli->level, diag) && cli_write_level(cli, target, diag);
}
