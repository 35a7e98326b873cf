/* `myriad import`: a level from a heightmap, or from someone else's map. */
#include "cli/subcommands.h"
#include "map/import/elevation_tile.h"
#include "map/import/heightmap.h"
#include "map/import/moving_ai.h"
#include "os/file.h"
#include "project/game.h"

#ifdef MYRIAD_GRAPHICS
#include "asset/image.h"
#endif

enum { DEFAULT_LEVELS = 6 };

#define WHAT_IS_READ "a heightmap PNG or a Moving AI `.map`"
#define FROM_A_GIS "convert it to a PNG of 16 bits, as with `gdal_translate -of PNG -ot UInt16 -scale`"

/* Formats that people try, known by their first bytes or by their names. */
static const struct {
    const char *signature, *extensions, *what, *advice;
} FOREIGN_FORMATS[] = {
    {"MYRIAD_LEVEL", "", "a level already", "put it in your game's `levels` folder"},
    {NULL, ".tmx .tmj", "a Tiled map, whose tiles have no heights",
     "use Tiled's Export As Image with darker tiles for lower ground, or draw it again in `myriad edit`"},
    {"II*", ".tif .tiff", "a TIFF", FROM_A_GIS},
    {NULL, ".hgt .asc .dem .bil .img", "elevation data for a GIS", FROM_A_GIS},
    {"RIFF", ".webp", "a WebP picture", "convert it to a PNG, as with `dwebp`"},
    {NULL, ".raw .r16 .r32 .exr", "a heightmap in a terrain tool's own format", "export it as a PNG of 16 bits"},
};

static bool starts_with(FileContents contents, const char *signature) {
    return signature && !strncmp(contents.bytes, signature, strlen(signature));
}

static bool is_picture(FileContents contents) {
    return starts_with(contents, "\x89PNG") || starts_with(contents, "\xff\xd8\xff");
}

#ifdef MYRIAD_GRAPHICS
/* Only a PNG of 8-bit colours can be an elevation tile. */
static bool decode_elevation_tile(Arena *arena, FileContents contents, Heightmap *picture) {
    enum { DEPTH_AT = 24, COLOUR_TYPE_AT = 25, HAS_COLOUR = 2 };
    SCOPED Arena scratch = {0};
    Image image;
    return starts_with(contents, "\x89PNG") && !image_measure(contents.bytes, contents.size, &image) &&
           contents.bytes[DEPTH_AT] <= 8 && contents.bytes[COLOUR_TYPE_AT] & HAS_COLOUR &&
           int_max(image.width, image.height) <= GREY_IMAGE_MAX_SIDE &&
           !image_decode(&scratch, contents.bytes, contents.size, &image) &&
           elevation_tile_decode(arena, (const uint8_t(*)[4])image.texels, image.width, image.height, picture);
}
#endif

static bool decode(Arena *arena, const char *source, FileContents contents, Heightmap *picture, Diag *diag) {
#ifdef MYRIAD_GRAPHICS
    if (decode_elevation_tile(arena, contents, picture)) return true;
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

/* A file that is named `.map` gets the parser's own errors, if it is text. */
static bool is_moving_ai(const char *source, FileContents contents) {
    TextReader reader;
    Span line;
    if (!text_open(&reader, source, contents.bytes, contents.size, "", &(Diag){0})) return false;
    return path_has_extension(source, ".map") || (text_next_line(&reader, &line) && span_take_if(&line, "type"));
}

static bool refuse_format(const char *source, FileContents contents, Diag *diag) {
    Where where = {.file = source};
    for (int i = 0; i < COUNT_OF(FOREIGN_FORMATS); i++)
        if (starts_with(contents, FOREIGN_FORMATS[i].signature) ||
            (FOREIGN_FORMATS[i].extensions[0] && path_has_extension(source, FOREIGN_FORMATS[i].extensions)))
            return diag_error(diag, where, "this is %s, and `import` reads only " WHAT_IS_READ "; %s",
                              FOREIGN_FORMATS[i].what, FOREIGN_FORMATS[i].advice);
    return diag_error(diag, where, "this is no PNG file, nor any other that `import` reads; give it " WHAT_IS_READ);
}

static bool import_moving_ai(CliContext *cli, const char *source, FileContents contents, HeightmapRecipe recipe,
                             Diag *diag) {
    if (!is_moving_ai(source, contents)) return refuse_format(source, contents, diag);
    if (recipe.width || recipe.levels || recipe.water_percent || recipe.starts)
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
    const Usage usage = {
        "FILE",
        "Makes a level from a Moving AI `.map` file, or from a heightmap PNG: Terrain-RGB, Terrarium,\n"
        "or grey, where white is high.",
        flags, COUNT_OF(flags)};
    const char *source = options_parse(argc, argv, &usage);
    recipe.width = size.width;
    recipe.depth = size.height;
    cli->operand = target;

    FileContents contents;
    return outputs_claim_one(target, diag) && file_read(&cli->arena, source, TEXT_MAX_SIZE, &contents, diag) &&
           outputs_check(diag) &&
           (is_picture(contents) ? import_heights : import_moving_ai)(cli, source, contents, recipe, diag) &&
           cli_write_level(cli, target, diag);
}
