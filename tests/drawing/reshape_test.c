/* A renderer that has followed changes to the ground, beside one that was made after them. */
#include "base/random.h"
#include "drawing/device.h"
#include "project/game.h"
#include "render/renderer.h"
#include "support/scratch.h"

enum { MAP_WIDTH = 101, MAP_DEPTH = 70, WIDTH = 640, HEIGHT = 400, ROUNDS = 4, CAPACITY = 16 };

typedef struct Studio {
    Arena *arena;
    Gpu *gpu;
    Painter *painter;
    Visuals *visuals;
    Terrain terrain;
    SceneryPiece placed[ROUNDS];
    LevelScenery scenery;
    View view;
    Eye eye;
    int32_t material_count;
} Studio;

static const uint8_t *draw(const Studio *studio, Renderer *renderer, Quality quality) {
    uint8_t *rgba = arena_alloc_raw(studio->arena, (size_t)WIDTH * HEIGHT, 4);
    assert_true(renderer_draw(renderer, &(Scene){&studio->eye, &studio->view, &LIGHTING_DEFAULT, .quality = quality}));
    assert_true(gpu_read_pixels(studio->gpu, rgba));
    return rgba;
}

static int pixels_unlike(const uint8_t *a, const uint8_t *b) {
    enum { ROUNDING = 6 };
    int count = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i += 4)
        count += int_max(int_abs(a[i] - b[i]), int_max(int_abs(a[i + 1] - b[i + 1]), int_abs(a[i + 2] - b[i + 2]))) >
                 ROUNDING;
    return count;
}

static DirtyTiles change_ground(Studio *studio, Random *random) {
    const Terrain *terrain = &studio->terrain;
    DirtyTiles stale = {0};
    for (int patch = 0; patch < 3; patch++) {
        TileBox box = {.x0 = 15 + random_below(random, MAP_WIDTH - 40)};
        box.z0 = 5 + random_below(random, MAP_DEPTH - 30);
        box.x1 = box.x0 + 1 + random_below(random, 12);
        box.z1 = box.z0 + 1 + random_below(random, 12);
        grid_fill(&terrain->height, box, (uint8_t)random_below(random, 6));
        grid_fill(&terrain->material, box, (uint8_t)random_below(random, studio->material_count));
        grid_fill(&terrain->blocked, box, (uint8_t)random_below(random, 2));
        dirty_tiles_add(&stale, box);
    }
    Tile spot = {40 + 5 * studio->scenery.count, 50};
    studio->placed[studio->scenery.count++] = (SceneryPiece){"oak", tile_centre(spot), .size = SCENERY_MAX_SIZE};
    dirty_tiles_add(&stale, (TileBox){spot.x, spot.z, spot.x + 1, spot.z + 1});
    return stale;
}

static Renderer *make_renderer(Studio *studio, const Surface *surface, bool editable) {
    return renderer_create(studio->arena, &(RendererDesc){studio->painter, surface, studio->visuals, CAPACITY,
                                                          &studio->scenery, editable});
}

static void compare(Studio *studio, Quality quality, uint64_t seed) {
    Random random = random_seeded(seed);
    studio->terrain = terrain_make(studio->arena, MAP_WIDTH, MAP_DEPTH);
    studio->scenery = (LevelScenery){studio->placed, 0};
    Surface surface = surface_make(studio->arena, &studio->terrain);
    Renderer *reshaped = make_renderer(studio, &surface, true);
    const uint8_t *before = draw(studio, reshaped, quality);
    for (int round = 0; round < ROUNDS; round++) {
        DirtyTiles stale = change_ground(studio, &random);
        surface_reshape(&surface, &stale);
        renderer_reshape(reshaped, &stale);
        draw(studio, reshaped, quality);
    }
    const uint8_t *reshaped_pixels = draw(studio, reshaped, quality);
    renderer_destroy(reshaped);

    Surface fresh = surface_make(studio->arena, &studio->terrain);
    fresh.highest = surface.highest;
    Renderer *newcomer = make_renderer(studio, &fresh, false);
    assert_true(pixels_unlike(before, reshaped_pixels) > WIDTH * HEIGHT / 20);
    assert_in_range(pixels_unlike(reshaped_pixels, draw(studio, newcomer, quality)), 0, 20);
    renderer_destroy(newcomer);
}

#define UNIT_ALONE "[unit a]\nhealth = 1\n"
#define OWN_KINDS                                                                                    \
    "[terrain ash]\nletter = a\ncolour = #404040\nscatter = 9% boulder\n[terrain bog]\nletter = b\n" \
    "colour = #205060\nobstacles = maple\n[terrain clay]\nletter = c\ncolour = #c06030\nblend = 2\n"

/* The second backend has a game's own kinds too. */
static void redrawing_only_what_changed_gives_the_picture_of_drawing_it_all(void **state) {
    Studio studio = {.arena = *state, .eye = eye_look(vector(50, 70, 85), vector(50, 0, 38), WIDTH, HEIGHT)};
    Rules rules;
    Diag diag = {0};
    studio.view = view_make(*state, CAPACITY, MAP_WIDTH, MAP_DEPTH);
    studio.view.player = SPECTATOR;
    for (int api = API_VULKAN; api <= API_GLES; api++) {
        const char *text = api == API_GLES ? UNIT_ALONE OWN_KINDS : UNIT_ALONE;
        assert_true(rules_parse(*state, &(TextFile){"f", text, strlen(text)}, 1, &rules, &diag));
        studio.visuals = visuals_load(&rules, NULL, &diag);
        studio.material_count = MATERIAL_FIRST_OWN + (api == API_GLES ? 3 : 0);
        studio.gpu = open_device(api);
        studio.painter = painter_create(*state, studio.gpu);
        compare(&studio, QUALITY_LOW, (uint64_t)api);
        compare(&studio, QUALITY_MEDIUM, (uint64_t)api + 2);
        close_device(studio.gpu);
        visuals_free(studio.visuals);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(redrawing_only_what_changed_gives_the_picture_of_drawing_it_all)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
