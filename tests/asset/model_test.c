#include "asset/gltf.h"
#include "asset/model_cache.h"

#include <stdio.h>
#include <string.h>

#define MODELS MYRIAD_SOURCE_DIR "/game/models/"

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
            furthest = fmaxf(
                furthest, glms_vec3_distance(glms_mat4_mulv3(model_skinning(model, vertex, frame), vertex->bound_at, 1),
                                             vertex->at));
    return furthest;
}

static void a_models_names_give_it_a_turret_a_muzzle_a_coarse_level_and_team_paint(void **state) {
    const Model *tank = import_sound(*state, MODELS "tank.glb");
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        assert_true(tank->sections[detail][SECTION_TURRET].count > 0);
    assert_in_range(triangles_of(tank, DETAIL_COARSE), 1, triangles_of(tank, DETAIL_FULL) / 2);
    assert_float_equal(tank->muzzle.z, 1.27F, 0.01F);
    int painted = 0;
    for (int32_t i = 0; i < tank->vertex_count; i++) painted += tank->vertices[i].team;
    assert_in_range(painted, 1, tank->vertex_count - 1);
}

static void clips_move_parts_and_one_that_is_lacking_falls_back_to_idle(void **state) {
    const Model *trooper = import_sound(*state, MODELS "trooper.glb");
    assert_float_equal(trooper->clips[CLIP_WALK].seconds, 0.5F, 0.02F);
    assert_in_range(100 * furthest_move(trooper, CLIP_WALK), 50, 100);
    assert_in_range(100 * furthest_move(trooper, CLIP_ATTACK), 25, 50);
    assert_true(trooper->clips[CLIP_WORK].seconds == 0);
    assert_int_equal(trooper->clips[CLIP_WORK].frames.first, trooper->clips[CLIP_IDLE].frames.first);
}

static void a_plain_model_in_any_units_is_centred_and_scaled_to_fit(void **state) {
    scratch_write("my sail.obj", "v 100 20 7\r\nv 140 20 7\r\nv 120 80 7\r\nf 1 2 3\r\n");
    const Model *sail = import_sound(*state, "my sail.obj");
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
    const GameFolder here = {.own = "."};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Diag diag = {0};
        const Model *model = model_cache_get(&cache, &here, PATHS[i], NOWHERE, &diag);
        assert_int_equal(model->index_count, model_placeholder(*state, true)->index_count);
        assert_ptr_equal(model_cache_get(&cache, &here, PATHS[i], NOWHERE, &diag), model);
        assert_int_equal(diag.count, 1);
        assert_contains(diag.text, PATHS[i]);
    }
    model_cache_free(&cache);
}

/* `count` times `format`, which is given the numbers from 1, with commas between. */
__attribute__((format(printf, 3, 0))) static const char *listed(Arena *arena, int count, const char *format) {
    size_t room = (size_t)count * (strlen(format) + 8);
    char *text = ARENA_ARRAY(arena, char, room);
    for (size_t i = 1, size = 0; i <= (size_t)count; i++) {
        if (i > 1) text[size++] = ',';
        size += (size_t)snprintf(text + size, room - size, format, (int)i);
    }
    return text;
}

/* A root over `count` nodes that each place a mesh of 100 triangles. */
static void assert_crowd_refused(Arena *arena, int count, const char *more, const char *cause) {
    static const float CORNERS[300][3] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    static const float TIMES[] = {0, 1};
    gltf_write(arena, "crowd.gltf", (Column[]){{CORNERS, 300, 3, false}, {TIMES, 2, 1, false}, {CORNERS, 2, 3, false}},
               3,
               arena_format(arena,
                            "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                            "'nodes':[{'children':[%s]},%s]%s",
                            listed(arena, count, "%d"), listed(arena, count, "{'mesh':0,'name':'n%d'}"), more));
    Diag diag = {0};
    assert_null(model_import(arena, "crowd.gltf", NULL, &diag));
    assert_error(&diag, "crowd.gltf", cause);
}

static void a_model_beyond_a_limit_is_refused_by_that_limit(void **state) {
    assert_crowd_refused(*state, MODEL_MAX_NODES, "", "more than 4096 nodes");
    assert_crowd_refused(*state, MODEL_MAX_TRIANGLES / 100 + 1, "", "more than 200000 triangles");
    assert_crowd_refused(
        *state, MODEL_MAX_JOINTS,
        arena_format(*state, ",'animations':[{'samplers':[{'input':1,'output':2}],'channels':[%s]}]",
                     listed(*state, MODEL_MAX_JOINTS, "{'sampler':0,'target':{'node':%d,'path':'translation'}}")),
        "more than 255 bones and moving parts");
}

static void a_mirrored_part_still_faces_outward(void **state) {
    static const float CORNERS[3][3] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    gltf_write(*state, "mirrored.gltf", &(Column){CORNERS, 3, 3, false}, 1,
               "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'nodes':[{'mesh':0,'scale':[-1,1,1]}]");
    const Model *model = import_sound(*state, "mirrored.gltf");
    vec3s at[3];
    for (int i = 0; i < 3; i++) at[i] = model->vertices[model->indices[i]].at;
    assert_true(glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0])).z > 0);
    assert_float_equal(model->vertices[0].normal.z, 1, 0.001F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_models_names_give_it_a_turret_a_muzzle_a_coarse_level_and_team_paint),
        SCRATCH_TEST(clips_move_parts_and_one_that_is_lacking_falls_back_to_idle),
        SCRATCH_TEST(a_plain_model_in_any_units_is_centred_and_scaled_to_fit),
        SCRATCH_TEST(a_bad_file_is_named_once_and_gives_a_placeholder),
        SCRATCH_TEST(a_model_beyond_a_limit_is_refused_by_that_limit),
        SCRATCH_TEST(a_mirrored_part_still_faces_outward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
