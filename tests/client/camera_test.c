#include "client/controls/camera_controls.h"
#include "client/controls/picking.h"
#include "render/stage.h"

static Camera close_camera(const Stage *stage) {
    Camera camera = camera_make(&stage->surface, SCREEN_WIDTH, SCREEN_HEIGHT);
    camera_look_at(&camera, 24, 24, 30);
    return camera;
}

static vec2s pixel_of(const Camera *camera, vec3s at) {
    Eye eye = camera_eye(camera);
    ScreenPoint point = eye_project(&eye, at);
    return (vec2s){{point.x, point.y}};
}

static void run_frames(Camera *camera, const Input *input, int frames, float seconds) {
    Settings settings = settings_default();
    for (int frame = 0; frame < frames; frame++)
        camera_controls_step(&(CameraControls){0}, camera, input, &settings, seconds / (float)frames);
}

static void picking_agrees_with_the_matrix_that_draws(void **state) {
    Stage *stage = *state;
    Camera camera = close_camera(stage);
    camera_look_at(&camera, 44, 24, 40);
    camera_orbit(&camera, 0.7F, 0.1F);
    Picker picker = {&stage->surface, .eye = camera_eye(&camera)};
    /* On the plain, and on top of the plateau. */
    static const float PLACES[][2] = {{38.5F, 20.25F}, {53.75F, 22.5F}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Point place = point_at(PLACES[i][0], PLACES[i][1]);
        vec4s clip = glms_mat4_mulv(picker.eye.view_projection, glms_vec4(surface_at(&stage->surface, place), 1));
        vec2s pixel = {{(1 + clip.x / clip.w) * SCREEN_WIDTH / 2, (1 - clip.y / clip.w) * SCREEN_HEIGHT / 2}};
        assert_true(point_within(pick_ground(&picker, pixel), place, FIXED_ONE / 50));
    }
}

static void a_click_beside_the_map_picks_its_edge(void **state) {
    Stage *stage = *state;
    Camera camera = camera_make(&stage->surface, SCREEN_WIDTH, SCREEN_HEIGHT);
    Picker picker = {&stage->surface, .eye = camera_eye(&camera)};
    Tile tile = tile_at(pick_ground(&picker, (vec2s){{0, -5000}}));
    assert_int_equal(tile.x, 0);
    assert_int_equal(tile.z, 0);
}

static void zooming_in_keeps_the_ground_under_the_pointer(void **state) {
    Camera camera = close_camera(*state);
    vec3s ground = vector(30, 0, 20);
    vec2s pixel = pixel_of(&camera, ground);
    camera_zoom(&camera, 3, pixel);
    run_frames(&camera, &(Input){0}, 60, 1);
    assert_true(camera.distance < 20);
    assert_true(glms_vec2_distance(pixel_of(&camera, ground), pixel) < 1);

    camera_zoom(&camera, 100, pixel);
    run_frames(&camera, &(Input){0}, 60, 1);
    assert_float_equal(camera.distance, CAMERA_NEAREST, 0.05F);
}

static void zooming_out_from_a_corner_ends_on_the_whole_map(void **state) {
    Stage *stage = *state;
    Camera camera = close_camera(stage);
    camera_look_at(&camera, 2, 2, 10);
    camera_orbit(&camera, 0.6F, 0);
    camera_zoom(&camera, -100, (vec2s){{700, 500}});
    run_frames(&camera, &(Input){0}, 60, 1);
    float widest = 0;
    for (int corner = 0; corner < 4; corner++) {
        Point place = {corner % 2 * STAGE_WIDTH * FIXED_ONE, corner / 2 * STAGE_DEPTH * FIXED_ONE};
        vec2s pixel = pixel_of(&camera, surface_at(&stage->surface, place));
        widest =
            glm_max(widest, glm_max(fabsf(2 * pixel.x / SCREEN_WIDTH - 1), fabsf(2 * pixel.y / SCREEN_HEIGHT - 1)));
    }
    assert_true(widest > 0.85F && widest < 1);
}

static void panning_goes_by_time_and_not_by_frames(void **state) {
    Camera slow = close_camera(*state);
    Camera fast = slow;
    Input arrow = {.held[KEY_LEFT] = true};
    Input edge = {.pointer_inside = true, .pointer_x = 0, .pointer_y = 300};
    run_frames(&slow, &arrow, 3, 0.3F);
    run_frames(&fast, &edge, 40, 0.3F);
    assert_true(slow.focus.x < 20);
    assert_float_equal(slow.focus.x, fast.focus.x, 0.01F);
    assert_float_equal(slow.focus.z, 24, 0.01F);
    run_frames(&slow, &arrow, 100, 10);
    assert_float_equal(slow.focus.x, 0, 0.01F);
}

static void a_middle_drag_holds_on_to_the_ground_however_the_camera_is_turned(void **state) {
    Camera camera = close_camera(*state);
    camera_orbit(&camera, 2, 0);
    vec3s ground = vector(26, 0, 22);
    vec2s from = pixel_of(&camera, ground);
    CameraControls camera_controls = {0};
    camera_controls_pointer(&camera_controls, &camera,
                            &(InputEvent){INPUT_PRESS, from.x, from.y, .button = BUTTON_MIDDLE});
    camera_controls_pointer(&camera_controls, &camera, &(InputEvent){INPUT_MOTION, .x = 200, .y = 450});
    assert_true(glms_vec2_distance(pixel_of(&camera, ground), (vec2s){{200, 450}}) < 1);
}

static void pitch_is_clamped(void **state) {
    Camera camera = close_camera(*state);
    run_frames(&camera, &(Input){.held[KEY_PAGE_UP] = true, .shift = true}, 10, 10);
    assert_float_equal(camera.pitch, CAMERA_HIGHEST_PITCH, 0.001F);
    run_frames(&camera, &(Input){.held[KEY_PAGE_DOWN] = true, .shift = true}, 10, 10);
    assert_float_equal(camera.pitch, CAMERA_LOWEST_PITCH, 0.001F);
}

static void the_camera_finds_the_larger_part_of_a_split_army(void **state) {
    Stage *stage = *state;
    for (int i = 0; i < 3; i++) stage_add(stage, 1, RIFLEMAN, 10, 40);
    stage_add(stage, 1, RIFLEMAN, 60, 4);
    stage_add(stage, 2, RIFLEMAN, 22, 31);
    Camera camera = close_camera(stage);
    camera_find_army(&camera, &stage->view, 1);
    assert_true(glms_vec3_distance(camera.focus, vector(10, 0, 40)) < 0.01F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(picking_agrees_with_the_matrix_that_draws),
        STAGE_TEST(a_click_beside_the_map_picks_its_edge),
        STAGE_TEST(zooming_in_keeps_the_ground_under_the_pointer),
        STAGE_TEST(zooming_out_from_a_corner_ends_on_the_whole_map),
        STAGE_TEST(panning_goes_by_time_and_not_by_frames),
        STAGE_TEST(a_middle_drag_holds_on_to_the_ground_however_the_camera_is_turned),
        STAGE_TEST(pitch_is_clamped),
        STAGE_TEST(the_camera_finds_the_larger_part_of_a_split_army),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
