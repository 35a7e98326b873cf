/* `myriad import`: a level from a heightmap, or from someone else's map. */
#include "cli/subcommands.h"
#include "map/import/heightmap.h"
#include "map/import/moving_ai.h"
#include "os/file.h"
#include "project/game.h"

#ifdef MYRIAD_GRAPHICS
#include "asset/image.h"
#endif

enum { DEFAULT_LEVELS = 6 };

static bool is_png(FileContents contents) {
    static const char SIGNATURE[] = "\x89PNG";
    return !strncmp(contents.bytes, SIGNATURE, strlen(SIGNATURE));
}

static bool decode(Arena *arena, const char *source, FileContents contents, Heightmap *picture, Diag *diag) {
#ifdef MYRIAD_GRAPHICS
    GreyImage image;
    const char *refusal = image_decode_grey(arena, contents.bytes, contents.size, &image);
    if (!refusal) *picture = (Heightmap){image.samples, image.width, image.height};
#else
    (void)arena, (void)contents, (void)picture;
    const char *refusal = "this build has no graphics, and so no reader of images";
#endif
    return !refusal || diag_error(diag, (Where){.file = source}, "cannot read the heightmap: %s", refusal);
}

static bool import_heights(CliContext *cli, const char *source, FileContents contents, HeightmapRecipe recipe,
                           Diag *diag) {
    Heightmap picture = {0};
    if (!decode(&cli->arena, source, contents, &picture, diag)) return false;
    if (recipe.starts && !cli_load_rules(cli, diag)) return false;
    recipe.deposits = random_map_deposits(&cli->arena, &cli->rules);
    if (!recipe.levels) recipe.levels = DEFAULT_LEVELS;
    return heightmap_level(&cli->arena, picture, recipe, &cli->level, diag);
}

static bool import_moving_ai(CliContext *cli, const char *source, FileContents contents, HeightmapRecipe recipe,
                             Diag *diag) {
    if (recipe.width || recipe.levels || recipe.water_percent || recipe.starts || path_has_extension(source, ".png"))
        return diag_error(diag, (Where){.file = source}, "this is no PNG file, and a heightmap must be one");
    return moving_ai_parse_map(&cli->arena, source, contents.bytes, contents.size, &cli->level.terrain, diag);
}

bool import_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *target = NULL;
    HeightmapRecipe recipe = {0};
    Size size = {0};
    const Flag flags[] = {
        flag_output("LEVEL", "the level to write", &target),
        flag_size("in tiles (default: the picture's shape, at a size that suits the starts)", HEIGHTMAP_MAX_SIDE,
                  &size),
        flag_count("levels", "N", "steps of height, from 1 to 36 (default: 6)", 1, TERRAIN_MAX_HEIGHT + 1,
                   &recipe.levels),
        flag_count("water", "PERCENT", "how much of the map to flood, up to 90 (default: 0)", 0, HEIGHTMAP_MAX_WATER,
                   &recipe.water_percent),
        flag_count("starts", "N", "start places with deposits, up to 8 (default: 0)", 0, GENERATE_MAX_STARTS,
                   &recipe.starts),
        flag_game(cli),
    };
    const Usage usage = {"FILE",
                         "Makes a level from a heightmap PNG, where white is high, or from a Moving AI `.map` file.",
                         flags, COUNT_OF(flags)};
    const char *source = options_parse(argc, argv, &usage);
    recipe.width = size.width;
    recipe.depth = size.height;
    cli->operand = target;

    FileContents contents;
    return outputs_claim_one(target, diag) && file_read(&cli->arena, source, TEXT_MAX_SIZE, &contents, diag) &&
           outputs_check(diag) &&
           (is_png(contents) ? import_heights : import_moving_ai)(cli, source, contents, recipe, diag) &&
           cli_write_level(cli, target, diag);
}
