/* Many frames of one renderer, as a match draws them. */
#include "cli/context.h"
#include "client/controls/camera.h"
#include "client/event_log.h"
#include "drawing/device.h"
#include "render/renderer.h"
#include "support/allocations.h"
#include "test.h"

static void draw_a_battle(int api) {
    enum { FRAMES = 12, TICKS_APART = 60 };
    Diag diag = {0};
    CliContext cli = {.game = MYRIAD_SOURCE_DIR "/game", .threads = 1};
    Arena *arena = &cli.arena;
    assert_true(cli_open(&cli, MYRIAD_SOURCE_DIR "/tests/levels/ford.level", &diag));
    Gpu *gpu = open_device(api);
    Visuals *visuals = visuals_load(&cli.rules, &cli.folder, &diag);
    Surface surface = surface_make(arena, &cli.level.terrain);
    View view = match_make_view(cli.match, arena);
    EventLog log = event_log_make(arena, &view);
    Renderer *renderer = renderer_create(
        arena, &(RendererDesc){painter_create(arena, gpu), &surface, visuals, .capacity = view.capacity});

    for (int frame = 0; frame < FRAMES; frame++) {
        for (int tick = 0; tick < TICKS_APART; tick++) match_step(cli.match);
        match_view(cli.match, 1, &view);
        event_log_clear(&log);
        event_log_add(&log, &view);
        Camera camera = camera_make(&surface, 160 + frame, 120);
        camera_look_at(&camera, 50, 50, 10 + 25 * (float)(frame % 4));
        camera_orbit(&camera, 0.3F * (float)frame, 0);
        Eye eye = camera_eye(&camera);
        Scene scene = {.eye = &eye,
                       .view = &view,
                       .lighting = &LIGHTING_DEFAULT,
                       .quality = (Quality)(frame / 4),
                       .events = log.events,
                       .event_count = log.count};
        scene.clock_seconds = scene_seconds(&scene);
        allocations = 0;
        assert_true(renderer_draw(renderer, &scene));
        /* A change of quality may have to paint the ground again. */
        if (frame % 4) assert_int_equal(allocations, 0);
        assert_in_range(gpu_counts(gpu).draws, 1, 99);
    }
    renderer_destroy(renderer);
    visuals_free(visuals);
    cli_free(&cli);
    if (!gpu_destroy(gpu, &diag) || diag.count) fail_msg("%s", diag.text);
}

static void frames_allocate_nothing_as_the_camera_size_and_quality_change(void **state) {
    (void)state;
    draw_a_battle(API_VULKAN);
    draw_a_battle(API_GLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(frames_allocate_nothing_as_the_camera_size_and_quality_change)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
