/* `myriad shot`: one frame as a PNG, with no display. */
#include "cli/drawing.h"
#include "cli/subcommands.h"
#include "cli/summary.h"
#include "cli/wiring.h"
#include "client/screenshot.h"
#include "os/outputs.h"

#include <stdio.h>

/* No --camera can be this, since it is out of range. */
enum { NOT_GIVEN = INT32_MIN };

typedef struct ShotOptions {
    const char *output;
    int32_t ticks, player, turn, tilt;
    Fixed camera[3];
    Size size;
    int overlay, quality;
    Graphics graphics;
} ShotOptions;

static void tell_notes(void *told, const Match *match) {
    summary_tell_notes(match, told);
}

static bool shoot(Wiring *wiring, const ShotOptions *options, Diag *diag) {
    int32_t notes_told = 0;
    tell_notes(&notes_told, wiring->match);
    ScreenshotDesc still = {.match = wiring->match,
                            .ticks = options->ticks,
                            .hook = {&notes_told, tell_notes},
                            .width = options->size.width,
                            .height = options->size.height,
                            .turn = options->turn,
                            .tilt = options->tilt,
                            .quality = (Quality)options->quality,
                            .overlay = (Overlay)options->overlay};
    if (!drawing_find_player(&wiring->level, options->player, &still.overlay_player, diag)) return false;
    still.viewer = options->player ? still.overlay_player : SPECTATOR;
    if (options->camera[2] != NOT_GIVEN) {
        still.focus = (Point){options->camera[0], options->camera[1]};
        still.distance = options->camera[2];
        const Terrain *terrain = &wiring->level.terrain;
        if (still.focus.x < 0 || still.focus.x > terrain->width * FIXED_ONE || still.focus.z < 0 ||
            still.focus.z > terrain->depth * FIXED_ONE)
            return diag_error(diag, NOWHERE, "--camera looks at a place off the map, which is %d by %d", terrain->width,
                              terrain->depth);
    }
    still.gpu = drawing_open(options->graphics, drawing_open_offscreen, NULL, diag);
    if (!still.gpu) return false;
    /* A placeholder shows where a model is at error, so the picture is still made. */
    Diag errors = {0};
    Visuals *visuals = visuals_load(&wiring->rules, &wiring->folder, &errors);
    (void)fputs(errors.text, stderr);
    still.visuals = visuals;
    const uint8_t *rgba = outputs_check(diag) ? screenshot_draw(&wiring->arena, &still) : NULL;
    visuals_free(visuals);
    return gpu_destroy(still.gpu, diag) && rgba && drawing_write_png(options->output, options->size, rgba, diag);
}

bool shot_main(int argc, char **argv, Diag *diag) {
    Wiring wiring = {0};
    ShotOptions options = {.camera[2] = NOT_GIVEN, .size = {1280, 720}, .quality = QUALITY_HIGH};
    const Flag flags[] = {
        flag_output("PNG", "the picture to write", &options.output),
        flag_seconds("game seconds to run first (default: 0)", &options.ticks),
        flag_distances("camera", "X,Z,DISTANCE", "where to look, and from how far (default: the player's army, or all)",
                       options.camera),
        flag_count("turn", "DEGREES", "round the focus, from looking north (default: 0)", -360, 360, &options.turn),
        flag_count("tilt", "DEGREES", "how steeply to look down, from 32 to 85 (default: 53)", 32, 85, &options.tilt),
        flag_player("show only what this player sees (default: no fog)", &options.player),
        flag_size("in pixels (default: 1280x720)", LARGEST_PICTURE_SIDE, &options.size),
        flag_choice("overlay", "off|routes|regions", "draw how the player's units find their way", &options.overlay),
        flag_quality(&options.quality),
        flag_gpu(&options.graphics),
        flag_validate(&options.graphics),
        flag_game(&wiring),
        flag_players(&wiring),
        flag_seed(&wiring),
        flag_threads(&wiring),
        flag_kernel(&wiring),
    };
    const Usage usage = {"LEVEL", "Draws one frame of a level, with no display.", flags, COUNT_OF(flags)};
    const char *level = options_parse(argc, argv, &usage);
    if (options.camera[2] != NOT_GIVEN && options.camera[2] < FIXED_ONE)
        options_refuse(argv[0], "the DISTANCE of --camera must be at least 1");

    bool done = outputs_claim_one(options.output, diag) && wiring_open(&wiring, level, diag) && outputs_check(diag) &&
                shoot(&wiring, &options, diag) && summary_check_mission(wiring.match, diag);
    wiring_free(&wiring);
    return done;
}
