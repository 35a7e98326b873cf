/* Terrain and water on both backends, with a lighting that changes from frame to frame. */
#include "drawing/device.h"
#include "drawing/picture.h"
#include "render/easel.h"
#include "render/renderer.h"
#include "render/terrain/landscape.h"

extern const Shader SCREEN_VERT, HEIGHTS_FRAG;

/* From the west: grass with a wall on it, a ford, and deep water. */
enum { WALL_X = 6, FORD_X = 14, DEEP_X = 22, COAST_WIDTH = 32, COAST_DEPTH = 24, MIDDLE_Z = COAST_DEPTH / 2 };

typedef struct Coast {
    Easel *easel;
    Arena *arena;
    Gpu *gpu;
    Renderer *renderer;
    Lighting lighting;
} Coast;

static void open_coast(Coast *coast, Easel *easel, int api) {
    Stage *stage = easel->stage;
    Terrain *terrain = &stage->terrain;
    *terrain = terrain_make(&stage->arena, COAST_WIDTH, COAST_DEPTH);
    grid_fill(&terrain->height, (TileBox){WALL_X, 0, WALL_X + 1, COAST_DEPTH}, 4);
    grid_fill(&terrain->material, (TileBox){FORD_X, 0, COAST_WIDTH, COAST_DEPTH}, MATERIAL_WATER);
    grid_fill(&terrain->blocked, (TileBox){DEEP_X, 0, COAST_WIDTH, COAST_DEPTH}, true);
    stage->surface = surface_make(&stage->arena, terrain);
    stage->view = view_make(&stage->arena, STAGE_CAPACITY, COAST_WIDTH, COAST_DEPTH);
    stage->view.player = SPECTATOR;
    *coast = (Coast){easel, &stage->arena, open_device(api), .lighting = LIGHTING_DEFAULT};
    coast->renderer =
        renderer_create(coast->arena, &(RendererDesc){painter_create(coast->arena, coast->gpu), &stage->surface,
                                                      easel->visuals, .capacity = STAGE_CAPACITY});
    easel->scene.lighting = &coast->lighting;
}

static void look_at(const Coast *coast, float x, Quality quality) {
    coast->easel->stage->eye = eye_look(vector(x, 12, MIDDLE_Z + 5), vector(x, 0, MIDDLE_Z), WIDTH, HEIGHT);
    coast->easel->scene.quality = quality;
}

static const Picture *draw(const Coast *coast) {
    uint8_t(*rgba)[4] = arena_alloc_raw(coast->arena, (size_t)WIDTH * HEIGHT, 4);
    assert_true(renderer_draw(coast->renderer, &coast->easel->scene) && gpu_read_pixels(coast->gpu, rgba[0]));
    Picture *picture = ARENA_NEW(coast->arena, Picture);
    for (int i = 0; i < WIDTH * HEIGHT; i++) memcpy(&picture->pixels[i / WIDTH][i % WIDTH], rgba[i], sizeof(Pixel));
    return picture;
}

/* The mean of a strip of the picture that is a tile wide. */
static vec3s colour_at(const Coast *coast, const Picture *picture, float x) {
    enum { HALF_WIDTH = 4, HALF_HEIGHT = 30, COUNT = 4 * HALF_WIDTH * HALF_HEIGHT };
    int middle = (int)eye_project(&coast->easel->stage->eye, vector(x, 0, MIDDLE_Z)).x;
    vec3s sum = {0};
    for (int row = HEIGHT / 2 - HALF_HEIGHT; row < HEIGHT / 2 + HALF_HEIGHT; row++)
        for (int column = middle - HALF_WIDTH; column < middle + HALF_WIDTH; column++) {
            Pixel pixel = picture->pixels[row][column];
            sum = glms_vec3_add(sum, vector(pixel.r, pixel.g, pixel.b));
        }
    return glms_vec3_divs(sum, COUNT);
}

/* The pixels between two columns that are plainly brighter in `a`. */
static int count_brighter(const Picture *a, const Picture *b, int x0, int x1) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = x0; x < x1; x++) count += a->pixels[y][x].g > b->pixels[y][x].g + 4;
    return count;
}

static bool is_foam(Pixel pixel) {
    return pixel.r > 195 && pixel.g > 205 && pixel.b > 190;
}

static void water_darkens_with_depth_and_foams_at_the_shore(Coast *coast, Quality quality) {
    look_at(coast, DEEP_X, quality);
    const Picture *picture = draw(coast);
    vec3s ford = colour_at(coast, picture, DEEP_X - 4);
    vec3s deep = colour_at(coast, picture, DEEP_X + 4);
    assert_true(ford.b > ford.r + 50 && deep.b > deep.r + 50 && deep.g < ford.g - 50);
    look_at(coast, FORD_X, quality);
    assert_true(count_in(draw(coast), WIDTH / 2 - 8, WIDTH / 2 + 8, is_foam) > HEIGHT);
}

static void each_slider_changes_the_water_at_once_and_leaves_the_land(Coast *coast, Quality quality) {
    int *const sliders[] = {&coast->lighting.caustics, &coast->lighting.glint, &coast->lighting.wave_height,
                            &coast->lighting.water_clarity};
    /* Ahead of the eye, where it glints most. */
    coast->lighting.sun_bearing = 0;
    coast->easel->scene.clock_seconds += 1;
    look_at(coast, FORD_X + 2, quality);
    draw(coast);
    coast->easel->scene.clock_seconds += 1;
    const Picture *usual = draw(coast);
    for (int i = 0; i < COUNT_OF(sliders); i++) {
        *sliders[i] = 0;
        const Picture *without = draw(coast);
        *sliders[i] = 100;
        int brighter = count_brighter(usual, without, WIDTH / 2, WIDTH);
        int darker = count_brighter(without, usual, WIDTH / 2, WIDTH);
        if (brighter + darker < 300) fail_msg("slider %d changed only %d pixels", i, brighter + darker);
        /* Caustics and glints only add light. */
        if (i < 2) assert_int_equal(darker, 0);
        assert_int_equal(count_brighter(usual, without, 0, 60) + count_brighter(without, usual, 0, 60), 0);
    }
}

static void a_wader_shows_through_the_water_and_rings_spread_from_it(Coast *coast, Quality quality) {
    Stage *stage = coast->easel->stage;
    look_at(coast, FORD_X + 4, quality);
    const Picture *calm = draw(coast);
    stage_add(stage, 2, TANK, FORD_X + 4, MIDDLE_Z);
    const Picture *clear = draw(coast);
    coast->lighting.water_clarity = 0;
    const Picture *murky = draw(coast);
    coast->lighting.water_clarity = 100;
    /* Of its pixels, some are under the water, which takes their colour as it thickens, and some are not. */
    int below = 0;
    int above = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (clear->pixels[y][x].g > calm->pixels[y][x].g - 40) continue;
            below += murky->pixels[y][x].g > clear->pixels[y][x].g + 30;
            above += murky->pixels[y][x].g == clear->pixels[y][x].g;
        }
    assert_true(below > 20 && above > 100);

    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        stage->view.tick++;
        stage->view.units.was_at[0] = stage->view.units.at[0];
        stage->view.units.at[0].z -= FIXED_ONE / 12;
        renderer_skip(coast->renderer, &coast->easel->scene);
    }
    stage->view.units.count = 0;
    assert_true(count_brighter(draw(coast), calm, 0, WIDTH) > 500);
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        stage->view.tick++;
        renderer_skip(coast->renderer, &coast->easel->scene);
    }
    assert_int_equal(count_changed(draw(coast), calm), 0);
}

/* How bright the ground east of the wall is beside that west of it, in per cent. */
static int east_over_west(const Coast *coast) {
    const Picture *picture = draw(coast);
    return (int)(100 * colour_at(coast, picture, WALL_X + 2.7F).g / colour_at(coast, picture, WALL_X - 1.7F).g);
}

static void a_cliff_casts_one_shadow_that_follows_the_sun(Coast *coast, Quality quality) {
    Scene *scene = &coast->easel->scene;
    look_at(coast, WALL_X + 0.5F, quality);
    coast->lighting.sun_bearing = 270;
    draw(coast);
    scene->clock_seconds += 1;
    /* The sky alone gives about two thirds of the light, and so a shadow on a shadow would give under half. */
    assert_in_range(east_over_west(coast), 55, 75);
    /* The low tier's shadows wait for a slider to rest. */
    for (int bearing = 88; bearing <= 90; bearing++) {
        coast->lighting.sun_bearing = bearing;
        scene->clock_seconds += 0.6 * PAINT_REST_SECONDS;
        assert_int_equal(east_over_west(coast) < 100, quality == QUALITY_LOW);
    }
    scene->clock_seconds += 1.1 * PAINT_REST_SECONDS;
    assert_in_range(east_over_west(coast), 133, 182);
}

/* They share a device, because its shaders take long to compile. */
static void the_coast_is_drawn_on_both_at_both_tiers(void **state) {
    static void (*const CHECKS[])(Coast *, Quality) = {
        water_darkens_with_depth_and_foams_at_the_shore, a_wader_shows_through_the_water_and_rings_spread_from_it,
        each_slider_changes_the_water_at_once_and_leaves_the_land, a_cliff_casts_one_shadow_that_follows_the_sun};
    for (int api = API_VULKAN; api <= API_GLES; api++) {
        Coast coast;
        open_coast(&coast, *state, api);
        for (int i = 0; i < COUNT_OF(CHECKS); i++)
            for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
                coast.lighting = LIGHTING_DEFAULT;
                CHECKS[i](&coast, quality);
            }
        renderer_destroy(coast.renderer);
        close_device(coast.gpu);
    }
}

static void a_shader_finds_the_height_that_feet_are_given(void **state) {
    static const float CORNERS[] = {-1, -1, 3, -1, -1, 3};
    /* A power of two, so that no pixel's centre is on the edge of a tile. */
    enum { SIDE = 256 };
    Arena *arena = &((Stage *)*state)->arena;
    Terrain terrain = terrain_random(arena, 3, 60);
    Surface surface = surface_make(arena, &terrain);
    FrameUniforms uniforms = {.map_size = {{(float)terrain.width, (float)terrain.depth}}};
    uint8_t(*rgba)[SIDE][4] = arena_alloc_raw(arena, SIDE, sizeof *rgba);
    for (int api = API_VULKAN; api <= API_GLES; api++) {
        Gpu *gpu = open_device(api);
        GpuDraw probe = {
            gpu_pipeline_create(gpu, &(GpuPipelineDesc){SCREEN_VERT,
                                                        HEIGHTS_FRAG,
                                                        {{.format = GPU_FLOAT2}},
                                                        .vertex_stride = 2 * sizeof(float)}),
            .vertices.buffer = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof CORNERS, CORNERS}),
            .uniforms = {gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_UNIFORMS, sizeof uniforms, &uniforms}), 0,
                         sizeof uniforms},
            .textures[TEXTURE_SURFACE] = landscape_upload_heights(gpu, &surface), .count = 3};
        assert_true(gpu_frame_begin(gpu, SIDE, SIDE));
        gpu_pass_begin(gpu, (float[3]){0});
        gpu_draw(gpu, &probe);
        gpu_pass_end(gpu);
        gpu_frame_end(gpu);
        assert_true(gpu_read_pixels(gpu, rgba[0][0]));
        close_device(gpu);
        for (int row = 0; row < SIDE; row++)
            for (int column = 0; column < SIDE; column++) {
                float x = ((float)column + 0.5F) / SIDE * (uniforms.map_size.x + 2) - 1;
                float z = (1 - ((float)row + 0.5F) / SIDE) * (uniforms.map_size.y + 2) - 1;
                float found = (float)rgba[row][column][0] + (float)rgba[row][column][1] / UINT8_MAX - 1;
                assert_float_equal(found, surface_height(&surface, x, z), 0.005F);
            }
    }
}

static void a_shot_shows_the_wake_of_a_unit_that_is_seen_and_of_none_that_is_hidden(void **state) {
    static const char FLAGS[] = "--seconds 2 --camera 31,8,12 --quality medium";
    const char *lake =
        repeated(*state, "MYRIAD_LEVEL 1\nsize 40 16\nmaterial\n", "ggggwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww", 16);
    const char *empty = arena_format(*state, "%sspawn 1 worker 2 2\nspawn 2 worker 2 14\n", lake);
    /* It leaves the picture, all but its wake. */
    const char *waded = arena_format(*state, "%sspawn 3 scout 30 8\norder 0 3 move 39 8\n", empty);
    assert_true(count_brighter(shoot(*state, waded, FLAGS), shoot(*state, empty, FLAGS), 0, 2 * WIDTH / 3) > 200);
    const char *fogged = arena_format(*state, "%s --player 1", FLAGS);
    assert_int_equal(count_changed(shoot(*state, waded, fogged), shoot(*state, empty, fogged)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(the_coast_is_drawn_on_both_at_both_tiers),
        STAGE_TEST(a_shader_finds_the_height_that_feet_are_given),
        SCRATCH_TEST(a_shot_shows_the_wake_of_a_unit_that_is_seen_and_of_none_that_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
