/* How figures give up detail with distance, and how the shadow map follows the view. */
#include "render/easel.h"
#include "render/shadow_map.h"

static void look_from(Stage *stage, float x, float z, float distance) {
    stage->eye = eye_look(vector(x, 0.8F * distance, z + 0.6F * distance), vector(x, 0, z), 1280, 720);
}

static void a_unit_is_a_mesh_then_a_billboard_then_an_icon(void **state) {
    static const float DISTANCES[] = {30, 120, 400};
    Easel *easel = *state;
    const FrameBuilder *frame_builder = easel->frame_builder;
    stage_add(easel->stage, 1, TROOPER, 32, 24);
    stage_add(easel->stage, 1, BARRACKS, 36.5F, 24.5F);
    for (int step = 0; step < COUNT_OF(DISTANCES); step++) {
        look_from(easel->stage, 32, 24, DISTANCES[step]);
        easel_collect(easel, 1);
        assert_int_equal(easel_count(easel, BUCKET_POSED, TROOPER, SECTION_BODY), step == 0);
        assert_int_equal(frame_builder->army.billboard_count, step == 1);
        assert_int_equal(frame_builder->canvas.sprites.dot_count, step == 2 ? 2 : 0);
        assert_int_equal(easel_count(easel, BUCKET_POSED, BARRACKS, SECTION_BODY), step < 2);
    }
}

static void every_unit_on_the_screen_is_drawn_from_any_angle(void **state) {
    Easel *easel = *state;
    Stage *stage = easel->stage;
    for (int z = 1; z < 48; z += 2)
        for (int x = 1; x < 64; x += 2) stage_add(stage, 1, (x + z) % 8 ? TROOPER : GUNSHIP, (float)x, (float)z);
    for (int turn = 0; turn < 12; turn++) {
        vec3s back = vector_raised(heading_vector(0.55F * (float)turn), turn % 2 ? 0.6F : 3);
        stage->eye = eye_look(vector_step(vector(30, 0, 22), back, 9), vector(30, 0, 22), 1280, 720);
        easel_collect(easel, 1);
        const ViewUnits *units = &stage->view.units;
        int32_t on_screen = 0;
        for (int32_t row = 0; row < units->count; row++) {
            const UnitVisual *visual = &easel->visuals->visuals[units->type[row]];
            vec3s feet = visual_feet(visual, &stage->surface, units->at[row], units->at[row], 1);
            on_screen += eye_sees(&stage->eye, eye_project(&stage->eye, feet), visual->radius);
        }
        assert_in_range(easel->frame_builder->army.on_screen_count, on_screen, units->count * 3 / 4);
    }
}

static void the_shadow_map_covers_the_view_as_finely_on_any_map(void **state) {
    Stage *stage = ((Easel *)*state)->stage;
    Terrain vast = terrain_make(&stage->arena, 1024, 1024);
    Surface surface = surface_make(&stage->arena, &vast);
    for (int bearing = 0; bearing < 360; bearing += 50) {
        Lighting lighting = {.sun_bearing = bearing, .sun_height = SUN_LOWEST + bearing / 5};
        look_from(stage, 900, 700, 40);
        ShadowFit fit = shadow_fit(&stage->eye, &surface, lighting_sun(&lighting));
        assert_true(fit.texel < 0.05F);
        for (int corner = 0; corner < 4; corner++) {
            vec3s clip = glms_mat4_mulv3(fit.projection, eye_corner_at(&stage->eye, corner, 0, INFINITY), 1);
            assert_true(fabsf(clip.x) < 0.94F && fabsf(clip.y) < 0.94F && clip.z > 0 && clip.z < 1);
        }

        /* A pan moves it by whole texels, or edges would crawl. */
        look_from(stage, 900.37F, 700.11F, 40);
        ShadowFit panned = shadow_fit(&stage->eye, &surface, lighting_sun(&lighting));
        float moved = (panned.projection.m30 - fit.projection.m30) * SHADOW_MAP_SIDE / 2;
        assert_float_equal(moved, roundf(moved), 0.02F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_unit_is_a_mesh_then_a_billboard_then_an_icon),
        EASEL_TEST(every_unit_on_the_screen_is_drawn_from_any_angle),
        EASEL_TEST(the_shadow_map_covers_the_view_as_finely_on_any_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
