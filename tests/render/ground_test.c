#include "base/random.h"
#include "render/lighting.h"
#include "render/stage.h"
#include "render/terrain/ground_fields.h"
#include "render/terrain/ground_light.h"
#include "render/terrain/terrain_mesh.h"

static void every_tile_shows_its_own_material_at_its_centre(void **state) {
    static const Material MATERIALS[] = {MATERIAL_DIRT, MATERIAL_SAND, MATERIAL_ROCK, MATERIAL_WATER};
    static const GroundField FIELDS[] = {FIELD_DIRT, FIELD_SAND, FIELD_ROCK, FIELD_WATER};
    Arena *arena = &((Stage *)*state)->arena;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Terrain terrain = terrain_random(arena, seed, 40);
        Surface surface = surface_make(arena, &terrain);
        for (int i = 0; i < COUNT_OF(FIELDS); i++) {
            Grid field = ground_field_make(arena, &surface, FIELDS[i]);
            for (int32_t z = 0; z < terrain.depth; z++)
                for (int32_t x = 0; x < terrain.width; x++)
                    assert_int_equal(ground_field_at(&field, (float)x + 0.5F, (float)z + 0.5F) > 0.5F,
                                     *grid_at(&terrain.material, x, z) == MATERIALS[i]);
        }
    }
}

static LightTexel light_at(const GroundLight *light, vec3s at) {
    float scale = light->texels_per_tile;
    return light->texels[grid_index(&light->shape, (int32_t)(at.x * scale), (int32_t)(at.z * scale))];
}

static void a_baked_shadow_points_away_from_the_sun_and_shortens_as_it_climbs(void **state) {
    Stage *stage = *state;
    /* Three tiles high, and four wide. */
    grid_fill(&stage->terrain.height, (TileBox){22, 22, 26, 26}, 4);
    Surface surface = surface_make(&stage->arena, &stage->terrain);
    GroundLight light = ground_light_make(&stage->arena, &surface, &(Scenery){0});
    vec3s tower = vector(24, 0, 24);
    assert_true(light_at(&light, vector(26.2F, 0, 24)).sky < 100 && light_at(&light, tower).sky == 255);
    for (int bearing = 0; bearing < 360; bearing += 35) {
        vec3s sun = lighting_sun(&(Lighting){bearing, .sun_height = 30});
        vec3s sunward = glms_vec3_normalize(vector(sun.x, 0, sun.z));
        ground_light_cast(&light, sun);
        assert_int_equal(light_at(&light, vector_step(tower, sunward, -5)).sun, 0);
        assert_int_equal(light_at(&light, vector_step(tower, sunward, -9)).sun, 255);
        assert_int_equal(light_at(&light, vector_step(tower, sunward, 4)).sun, 255);
        ground_light_cast(&light, lighting_sun(&(Lighting){bearing, .sun_height = 70}));
        assert_int_equal(light_at(&light, vector_step(tower, sunward, -5)).sun, 255);
    }
}

static bool spans_hold(const Spans *spans, int32_t index) {
    for (int i = 0; i < spans->count; i++)
        if (index >= spans->ranges[i].first && index < spans->ranges[i].first + spans->ranges[i].count) return true;
    return false;
}

static int32_t spans_size(const Spans *spans) {
    int32_t size = 0;
    for (int i = 0; i < spans->count; i++) size += spans->ranges[i].count;
    return size;
}

/* Mesas of every height, each with a ramp and a pond. */
static TerrainMesh mesas(Arena *arena) {
    Terrain terrain = terrain_make(arena, 333, 217);
    for (int32_t z = 3; z < terrain.depth; z += 20)
        for (int32_t x = 3; x < terrain.width; x += 20) {
            grid_fill(&terrain.height, (TileBox){x, z, x + 2, z + 2}, (uint8_t)((x + z) % 13));
            grid_fill(&terrain.ramp, (TileBox){x + 2, z, x + 3, z + 2}, RAMP_WEST);
            grid_fill(&terrain.material, (TileBox){x + 6, z + 6, x + 9, z + 9}, MATERIAL_WATER);
        }
    Surface surface = surface_make(arena, &terrain);
    return terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
}

static bool is_on_screen(const Eye *eye, vec3s at) {
    return eye_sees(eye, eye_project(eye, at), 0);
}

static void a_few_spans_hold_all_that_is_seen_or_casts_into_sight_and_little_else(void **state) {
    enum { VIEWS = 30 };
    TerrainMesh terrain = mesas(&((Stage *)*state)->arena);
    Random random = random_seeded(2);
    int64_t drawn = 0;
    for (int view = 0; view < VIEWS; view++) {
        float x = (float)random_below(&random, 333);
        vec3s focus = vector(x, 0, (float)random_below(&random, 217));
        vec3s back = vector_turned(vector(0, 0.8F, 0.6F), (float)view);
        Eye eye = eye_look(vector_step(focus, back, 20 + (float)view), focus, SCREEN_WIDTH, SCREEN_HEIGHT);
        vec3s sun = lighting_sun(&(Lighting){37 * view, .sun_height = SUN_LOWEST});
        TerrainSpans seen = terrain_spans_seen(&terrain, &eye);
        TerrainSpans casting = terrain_spans_casting(&terrain, &eye, sun);
        for (TerrainLayer layer = 0; layer < LAYER_COUNT; layer++) {
            Range all = terrain_mesh_layer(&terrain, layer);
            assert_true(all.count && seen.layers[layer].count <= MAX_SPANS &&
                        casting.layers[layer].count <= MAX_CASTING_SPANS);
            drawn += spans_size(&seen.layers[layer]);
            for (int32_t index = all.first; index < all.first + all.count; index++) {
                vec3s at = terrain.mesh.vertices[terrain.mesh.indices[index]].at;
                if (is_on_screen(&eye, at)) assert_true(spans_hold(&seen.layers[layer], index));
                if (at.y > 0 && is_on_screen(&eye, vector_step(at, sun, -at.y / sun.y)))
                    assert_true(spans_hold(&casting.layers[layer], index));
            }
        }
    }
    assert_true(drawn < (int64_t)VIEWS * terrain.mesh.index_count / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(every_tile_shows_its_own_material_at_its_centre),
        STAGE_TEST(a_baked_shadow_points_away_from_the_sun_and_shortens_as_it_climbs),
        STAGE_TEST(a_few_spans_hold_all_that_is_seen_or_casts_into_sight_and_little_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
