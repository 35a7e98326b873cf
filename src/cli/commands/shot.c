/* `myriad shot`: one frame as a PNG, with no display. */
#include "cli/drawing.h"
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "client/screenshot.h"
#include "os/file.h"

#include <stdio.h>

/* A value that --camera cannot have, since it is out of range. */
enum { NOT_GIVEN = INT32_MIN };

typedef struct ShotOptions {
    const char *output;
    int32_t ticks, player, turn, tilt;
    Fixed camera[3];
    Size size;
    int overlay, quality;
    Graphics graphics;
} ShotOptions;

static void print_messages(void *shown, const Match *match) {
    summary_print_messages(match, shown);
}

static bool shoot(CliContext *cli, const ShotOptions *options, Diag *diag) {
    int32_t messages_shown = 0;
    print_messages(&messages_shown, cli->match);
    ScreenshotDesc screenshot = {.match = cli->match,
                                 .ticks = options->ticks,
                                 .hook = {&messages_shown, print_messages},
                                 .width = options->size.width,
                                 .height = options->size.height,
                                 .turn = options->turn,
                                 .tilt = options->tilt,
                                 .quality = (Quality)options->quality,
                                 .overlay = (Overlay)options->overlay};
    if (!drawing_find_player(&cli->level, options->player, &screenshot.overlay_player, diag)) return false;
    screenshot.viewer = options->player ? screenshot.overlay_player : SPECTATOR;
    if (options->camera[2] != NOT_GIVEN) {
        screenshot.focus = (Point){options->camera[0], options->camera[1]};
        screenshot.distance = options->camera[2];
        const Terrain *terrain = &cli->level.terrain;
        if (screenshot.focus.x < 0 || screenshot.focus.x > terrain->width * FIXED_ONE || screenshot.focus.z < 0 ||
            screenshot.focus.z > terrain->depth * FIXED_ONE)
            return diag_error(diag, NOWHERE, "--camera looks at a place off the map, which is %d by %d", terrain->width,
                              terrain->depth);
    }
    screenshot.gpu = drawing_open(options->graphics, diag);
    if (!screenshot.gpu) return false;
    /* A placeholder shows where a model is broken, so the picture is still made. */
    Diag errors = {0};
    Visuals *visuals = visuals_load(&cli->rules, &cli->folder, &errors);
    (void)fputs(errors.text, stderr);
    screenshot.visuals = visuals;
    const uint8_t *rgba = outputs_check(diag) ? screenshot_draw(&cli->arena, &screenshot) : NULL;
    visuals_free(visuals);
    return gpu_destroy(screenshot.gpu, diag) && rgba && drawing_write_png(options->output, options->size, rgba, diag);
}

bool shot_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    ShotOptions options = {.camera[2] = NOT_GIVEN, .size = {1280, 720}, .quality = QUALITY_HIGH};
    const Flag flags[] = {
        flag_output("PNG", "the picture to write", &options.output),
        flag_seconds("game seconds to run first (default: 0)", &options.ticks),
        flag_distances("camera", "X,Z,DISTANCE", "where to look, and from how far (default: the player's army, or all)",
                       options.camera),
        flag_count("turn", "DEGREES", "round the focus, from looking north (default: 0)", -360, 360, &options.turn),
        flag_count("tilt", "DEGREES", "how steeply to look down, from 32 to 85 (default: 53)", 32, 85, &options.tilt),
        flag_player("show only what this player sees (default: no fog)", &options.player),
        flag_size("in pixels (default: 1280x720)", MAX_PICTURE_SIDE, &options.size),
        flag_choice("overlay", "off|routes|regions", "draw how the player's units find their way", &options.overlay),
        flag_quality(&options.quality),
        flag_gpu(&options.graphics),
        flag_adapter(&options.graphics),
        flag_validate(&options.graphics),
        flag_game(cli),
        flag_players(cli),
        flag_factions(cli),
        flag_option(cli),
        flag_seed(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {"LEVEL", "Draws one frame of a level, with no display.", flags, COUNT_OF(flags)};
    const char *level = options_parse(argc, argv, &usage);
    if (options.camera[2] != NOT_GIVEN && options.camera[2] < FIXED_ONE)
        options_refuse(argv[0], "the DISTANCE of --camera must be at least 1");

    return outputs_claim_one(options.output, diag) && cli_open(cli, level, diag) && outputs_check(diag) &&
           shoot(cli, &options, diag) && summary_check_mission(cli->match, diag);
}
