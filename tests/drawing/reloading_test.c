/* Models, textures, effects and shaders that are saved while a device draws. */
#include "asset/gltf.h"
#include "client/reload/live_shaders.h"
#include "drawing/device.h"
#include "menus/visit.h"
#include "os/clock.h"
#include "render/effects/effect_bindings.h"

extern const Shader PROBE_VERT, FLAT_FRAG;

static Visit *begin_match(Arena *arena) {
    scratch_write("game/levels/a.level", "MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 trooper 8 8\n");
    Visit *visit = visit_begin_drawing(arena, open_device(API_VULKAN));
    match_screen_enter(visit->app, &(MatchPlan){.level = &visit->app->catalogue.battles.items[0].level});
    visit_settle(visit);
    return visit;
}

static void end_match(Visit *visit) {
    Gpu *gpu = visit->app->desc.gpu;
    assert_true(visit_match(visit) && visit->app->depth == 1 && gpu_counts(gpu).triangles > 0);
    visit_end(visit);
    close_device(gpu);
}

static const Model *model_of(const Visit *visit, const char *type) {
    return visit->app->visuals->visuals[rules_find_type(visit->app->desc.rules, type)].model;
}

static void assert_shown(const Visit *visit, const char *part) {
    assert_int_equal(visit_has_widget(visit, "hide errors", TOPIC_VISUALS), part != NULL);
    if (part) assert_contains(visit->app->console.errors[TOPIC_VISUALS].text, part);
}

static void put_model(Arena *arena, const char *type, int percent) {
    FileContents whole;
    const char *source = arena_format(arena, MYRIAD_SOURCE_DIR "/game/models/%s.glb", type);
    assert_true(file_read(arena, source, TEXT_MAX_SIZE, &whole, &(Diag){0}) &&
                folder_make_for("game/models/trooper.glb", &(Diag){0}) &&
                file_replace("game/models/trooper.glb", whole.bytes, whole.size * (size_t)percent / 100, &(Diag){0}));
}

static void a_half_written_model_keeps_the_last_good_one_and_shows_why(void **state) {
    Visit *visit = begin_match(*state);
    const Model *trooper = model_of(visit, "trooper");
    const Model *tank = model_of(visit, "tank");
    assert_int_not_equal(trooper->index_count, tank->index_count);
    for (int percent = 50; percent >= 0; percent -= 50) {
        put_model(*state, "tank", percent);
        visit_pass(visit, 3);
        assert_shown(visit, "trooper.glb");
        assert_ptr_equal(model_of(visit, "trooper"), trooper);
    }
    put_model(*state, "tank", 100);
    visit_pass(visit, 3);
    assert_shown(visit, NULL);
    assert_int_equal(model_of(visit, "trooper")->index_count, tank->index_count);
    assert_ptr_equal(model_of(visit, "tank"), tank);
    end_match(visit);
}

static void a_texture_and_an_effect_follow_their_files_and_outlast_broken_ones(void **state) {
    scratch_write("game/rules/mine.ini", "[change unit trooper]\nmodel = card.gltf\n");
    scratch_write("game/effects/mine.ini", "[effect zap]\nshape = star\n");
    gltf_write_card(*state, "game/card.gltf", "skin.png", "");
    png_write("game/skin.png", 1, 1, (const uint8_t[][4]){RED});
    Visit *visit = begin_match(*state);
    assert_int_equal(card_colour(model_of(visit, "trooper"), 0, 0.5F, 0.5F), 0xff0000);

    png_write("game/skin.png", 1, 1, (const uint8_t[][4]){GREEN});
    scratch_write("game/effects/mine.ini", "[effect zap]\nshape = glow\n");
    visit_pass(visit, 3);
    assert_shown(visit, NULL);
    scratch_write("game/skin.png", "\x89PNG");
    scratch_write("game/effects/mine.ini", "[effect zap]\nshape = stra\n");
    visit_pass(visit, 3);
    assert_shown(visit, "skin.png");
    assert_shown(visit, "mine.ini:2");
    assert_int_equal(card_colour(model_of(visit, "trooper"), 0, 0.5F, 0.5F), 0x00ff00);
    assert_int_equal(effects_find(&visit->app->visuals->effect_bindings->book, span_of("zap"), NULL)->shape,
                     SHAPE_GLOW);
    end_match(visit);
}

#define FLAT(input)                                                                            \
    "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"tint.glsl\"\n" \
    "layout(location = " #input ") in vec3 at;\nlayout(location = 0) out vec4 pixel;\n"        \
    "void main() { pixel = vec4(RED, at.xy, 1.0); }\n"

static int red_drawn_by(Gpu *gpu, GpuPipeline pipeline) {
    static const float CORNERS[] = {-1, -1, 0.5F, 3, -1, 0.5F, -1, 3, 0.5F};
    static const float DEPTH[4] = {0};
    GpuDraw draw = {
        pipeline, .vertices.buffer = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof CORNERS, CORNERS}),
        .uniforms = {gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_UNIFORMS, sizeof DEPTH, DEPTH}), 0, sizeof DEPTH},
        .count = 3};
    uint8_t rgba[4];
    assert_true(gpu_frame_begin(gpu, 1, 1));
    gpu_pass_begin(gpu, (float[3]){0});
    gpu_draw(gpu, &draw);
    gpu_pass_end(gpu);
    gpu_frame_end(gpu);
    assert_true(gpu_read_pixels(gpu, rgba));
    return rgba[0];
}

static ShaderReloadResult save_shader(LiveShaders *live, Gpu *gpu, const char *path, const char *text, Diag *errors) {
    static double seconds;
    scratch_write(path, text);
    *errors = (Diag){0};
    for (int tries = 0; tries < 6000; tries++) {
        seconds += 0.2;
        ShaderReloadResult news = live_shaders_poll(live, gpu, seconds, errors);
        if (news > SHADERS_COMPILING) return news;
        clock_sleep_ns(10 * NS_PER_MS);
    }
    return SHADERS_SAME;
}

static void check_live_shaders(int api) {
    static const GpuPipelineDesc PROBE = {
        PROBE_VERT, FLAT_FRAG, {{.format = GPU_FLOAT3}}, .vertex_stride = 3 * sizeof(float)};
    scratch_write("shaders/flat.frag", FLAT(0));
    scratch_write("shaders/tint.glsl", "const float RED = 1.0;\n");
    Gpu *gpu = open_device(api);
    LiveShaders *live = live_shaders_create(
        &(LiveShadersDesc){"shaders", ".", MYRIAD_CMAKE, MYRIAD_SHADER_SCRIPT, MYRIAD_GLSLANG, MYRIAD_SPIRV_CROSS});
    GpuPipeline pipeline = gpu_pipeline_create(gpu, &PROBE);
    assert_int_equal(red_drawn_by(gpu, pipeline), 255);

    Diag errors;
    assert_int_equal(save_shader(live, gpu, "shaders/tint.glsl", "const float RED = 0.20;\n", &errors),
                     SHADERS_REPLACED);
    assert_int_equal(red_drawn_by(gpu, pipeline), 51);
    assert_int_equal(red_drawn_by(gpu, gpu_pipeline_create(gpu, &PROBE)), 51);
    assert_int_equal(save_shader(live, gpu, "shaders/tint.glsl", "\nconst float RED = rde;\n", &errors),
                     SHADERS_REFUSED);
    assert_contains(errors.text, "shaders/tint.glsl:2:1: error: 'rde'");
    assert_int_equal(red_drawn_by(gpu, pipeline), 51);
    assert_int_equal(scratch_count(), 1);

    /* It compiles, but reads what the vertex shader does not write, and only OpenGL looks for that. */
    if (api == API_GLES) {
        scratch_write("shaders/tint.glsl", "const float RED = 0.4;\n");
        assert_int_equal(save_shader(live, gpu, "shaders/flat.frag", FLAT(10), &errors), SHADERS_REFUSED);
        assert_contains(errors.text, "link");
        assert_int_equal(red_drawn_by(gpu, pipeline), 51);
    }
    live_shaders_destroy(live);
    close_device(gpu);
}

static void a_saved_shader_is_drawn_with_and_a_broken_one_is_not_on_vulkan(void **state) {
    (void)state;
    check_live_shaders(API_VULKAN);
}

static void a_saved_shader_is_drawn_with_and_a_broken_one_is_not_on_gles(void **state) {
    (void)state;
    check_live_shaders(API_GLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_half_written_model_keeps_the_last_good_one_and_shows_why),
        SCRATCH_TEST(a_texture_and_an_effect_follow_their_files_and_outlast_broken_ones),
        SCRATCH_TEST(a_saved_shader_is_drawn_with_and_a_broken_one_is_not_on_vulkan),
        SCRATCH_TEST(a_saved_shader_is_drawn_with_and_a_broken_one_is_not_on_gles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
