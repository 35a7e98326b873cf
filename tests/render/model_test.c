#include "asset/model_cache.h"
#include "base/fixed.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <stdio.h>

#define MODELS MYRIAD_SOURCE_DIR "/game/models/"

static const Model *import(Arena *arena, const char *path) {
    Diag diag = {0};
    const Model *model = model_import(arena, path, NULL, &diag);
    if (!model) fail_msg("%s", diag.text);
    return model;
}

static int32_t triangles_of(const Model *model, Detail detail) {
    const Range *sections = model->sections[detail];
    return (sections[SECTION_BODY].count + sections[SECTION_TURRET].count + sections[SECTION_LOAD].count) / 3;
}

/* The furthest that any vertex gets from its rest during a clip. */
static float furthest_move(const Model *model, ClipKind kind) {
    Range frames = model->clips[kind].frames;
    float furthest = 0;
    for (int32_t frame = frames.first; frame < frames.first + frames.count; frame++)
        for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++)
            for (int axis = 0; axis < 3; axis++) {
                const float *row = model->poses[frame * model->joint_count + vertex->joints[0]].rows[axis];
                float moved = row[0] * vertex->at.x + row[1] * vertex->at.y + row[2] * vertex->at.z + row[3];
                furthest = fmaxf(furthest, fabsf(moved - vertex->at.raw[axis]));
            }
    return furthest;
}

static void a_models_names_give_it_a_turret_a_muzzle_a_coarse_level_and_team_paint(void **state) {
    const Model *tank = import(*state, MODELS "tank.glb");
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        assert_true(tank->sections[detail][SECTION_TURRET].count > 0);
    assert_in_range(triangles_of(tank, DETAIL_COARSE), 1, triangles_of(tank, DETAIL_FULL) / 2);
    assert_float_equal(tank->muzzle.z, 1.5F, 0.001F);
    int painted = 0;
    for (int32_t i = 0; i < tank->vertex_count; i++) painted += tank->vertices[i].team;
    assert_in_range(painted, 1, tank->vertex_count - 1);
}

static void clips_move_parts_and_one_that_is_lacking_falls_back_to_idle(void **state) {
    const Model *trooper = import(*state, MODELS "trooper.glb");
    assert_float_equal(trooper->clips[CLIP_WALK].seconds, 0.5F, 0.02F);
    assert_in_range(100 * furthest_move(trooper, CLIP_WALK), 50, 100);
    assert_in_range(100 * furthest_move(trooper, CLIP_ATTACK), 25, 50);
    assert_true(trooper->clips[CLIP_WORK].seconds == 0);
    assert_int_equal(trooper->clips[CLIP_WORK].frames.first, trooper->clips[CLIP_IDLE].frames.first);
}

static void a_plain_model_in_any_units_is_centred_and_scaled_to_fit(void **state) {
    scratch_write("my sail.obj", "v 100 20 7\r\nv 140 20 7\r\nv 120 80 7\r\nf 1 2 3\r\n");
    const Model *sail = import(*state, "my sail.obj");
    assert_float_equal(sail->height, 3, 0.001F);
    assert_float_equal(sail->vertices[0].at.x, -1, 0.001F);
    assert_float_equal(sail->vertices[0].at.y, 0, 0.001F);
    assert_int_equal(triangles_of(sail, DETAIL_COARSE), 1);
}

static void copy_start(const char *from, const char *to, size_t size) {
    static char bytes[1 << 14];
    FILE *source = fopen(from, "rb");
    FILE *copy = fopen(to, "wb");
    assert_true(source && copy && size <= sizeof bytes);
    assert_int_equal(fwrite(bytes, 1, fread(bytes, 1, size, source), copy), size);
    assert_true(fclose(source) == 0 && fclose(copy) == 0);
}

static void a_bad_file_is_named_once_and_gives_a_placeholder(void **state) {
    static const char *const PATHS[] = {"none.glb",  "empty.glb", "header.glb", "half.glb",
                                        "words.glb", "line.obj",  "folder.glb"};
    copy_start(MODELS "tank.glb", "empty.glb", 0);
    copy_start(MODELS "tank.glb", "header.glb", 30);
    copy_start(MODELS "tank.glb", "half.glb", 14000);
    scratch_write("words.glb", "This is no model at all, though it is long enough to be one.\n");
    scratch_write("line.obj", "v 0 0 0\nv 10 10 10\nl 1 2\n");
    scratch_write("folder.glb/file", "");
    ModelCache cache = {0};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Diag diag = {0};
        const Model *model = model_cache_get(&cache, PATHS[i], &diag);
        assert_int_equal(model->index_count, model_placeholder(*state)->index_count);
        assert_ptr_equal(model_cache_get(&cache, PATHS[i], &diag), model);
        assert_fault(&diag, PATHS[i], "model");
    }
    model_cache_free(&cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_models_names_give_it_a_turret_a_muzzle_a_coarse_level_and_team_paint),
        SCRATCH_TEST(clips_move_parts_and_one_that_is_lacking_falls_back_to_idle),
        SCRATCH_TEST(a_plain_model_in_any_units_is_centred_and_scaled_to_fit),
        SCRATCH_TEST(a_bad_file_is_named_once_and_gives_a_placeholder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
