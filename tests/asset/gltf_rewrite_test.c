/* The glTF files that Assimp alone would misread. */
#include "asset/gltf.h"
#include "base/bytes.h"
#include "os/file.h"

#include <string.h>

static const float TRIANGLE[3][3] = {{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}};
static const float TIMES[] = {0, 1};

static void assert_near(vec3s at, float x, float y, float z) {
    if (!(glms_vec3_distance(at, (vec3s){{x, y, z}}) < 0.02F))
        fail_msg("it is at %g, %g, %g", (double)at.x, (double)at.y, (double)at.z);
}

/* In the idle clip. */
static vec3s corner_at(const Model *model, int corner, float share) {
    Range frames = model->clips[CLIP_IDLE].frames;
    const ModelVertex *vertex = &model->vertices[model->indices[corner]];
    return glms_mat4_mulv3(model_skinning(model, vertex, frames.first + (int32_t)(share * (float)frames.count)),
                           vertex->bound_at, 1);
}

static void write_animated(Arena *arena, Column keys, const char *path, const char *interpolation) {
    gltf_write(arena, "moving.gltf", (Column[]){{TRIANGLE, 3, 3, false}, {TIMES, 2, 1, false}, keys}, 3,
               arena_format(arena,
                            "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                            "'nodes':[{'children':[1,2]},{'name':'wheel','mesh':0},{'name':'wheel','mesh':0}],"
                            "'animations':[{'samplers':[{'input':1,'output':2,'interpolation':'%s'}],"
                            "'channels':[{'sampler':0,'target':{'node':2,'path':'%s'}}]}]",
                            interpolation, path));
}

static void of_two_nodes_with_one_name_the_animated_one_moves(void **state) {
    static const float RISE[2][3] = {{0}, {0, 4, 0}};
    write_animated(*state, (Column){RISE, 2, 3, false}, "translation", "LINEAR");
    const Model *model = import_sound(*state, "moving.gltf");
    assert_near(corner_at(model, 2, 0.5F), 0, 1, 0);
    assert_near(corner_at(model, 5, 0.5F), 0, 3, 0);
}

static void another_format_with_an_animated_name_twice_is_reported(void **state) {
    const char *frame = "Frame wheel { Mesh { 3; -1;0;0;, 1;0;0;, 0;1;0;; 1; 3;0,1,2;; } }\n";
    scratch_write("cart.x", arena_format(*state,
                                         "xof 0303txt 0032\nFrame cart {\n%s%s}\nAnimationSet idle { Animation { "
                                         "{ wheel } AnimationKey { 2; 2; 0;3;0;0;0;;, 10;3;0;4;0;;; } } }\n",
                                         frame, frame));
    Diag diag = {0};
    assert_non_null(model_import(*state, "cart.x", NULL, &diag));
    assert_error(&diag, "cart.x", "several nodes are called \"wheel\"");
}

static void a_cubic_spline_is_followed_along_its_tangents(void **state) {
    /* It rises by 4(3t^2 - 2t^3), and goes forward by 8t(1 - t)^2 - 16t^2(1 - t). */
    static const float PATH[6][3] = {{9, 9, 9}, {0}, {0, 0, 8}, {0, 0, 16}, {0, 4, 0}, {9, 9, 9}};
    write_animated(*state, (Column){PATH, 6, 3, false}, "translation", "CUBICSPLINE");
    const Model *model = import_sound(*state, "moving.gltf");
    assert_float_equal(model->clips[CLIP_IDLE].seconds, 1, 0.001F);
    assert_near(corner_at(model, 5, 0.25F), 0, 1.625F, 0.375F);
    assert_near(corner_at(model, 5, 0.5F), 0, 3, -1);

    static const float HALF_TURN[6][4] = {[1] = {0, 0, 0, 1}, [4] = {0, 1, 0, 0}};
    write_animated(*state, (Column){HALF_TURN, 6, 4, false}, "rotation", "CUBICSPLINE");
    assert_near(corner_at(import_sound(*state, "moving.gltf"), 4, 0.5F), 0, 0, -1);

    write_animated(*state, (Column){PATH, 5, 3, false}, "translation", "CUBICSPLINE");
    Diag diag = {0};
    assert_null(model_import(*state, "moving.gltf", NULL, &diag));
    assert_error(&diag, "moving.gltf", "three values for each time");
}

/* A textured triangle that makes half a turn, with whole numbers wherever glTF allows them, and interleaved. */
static const struct {
    struct {
        int16_t at[4];
        int8_t normal[4];
        uint16_t place[2];
    } vertices[3];
    float times[2];
    int16_t turns[2][4];
} QUANTIZED = {{{{-300, 0, 0}, {0, -128, 0}, {0, 65535}},
                {{300, 0, 0}, {0, -128, 0}, {65535, 65535}},
                {{0, 600, 0}, {0, -128, 0}, {16384, 65535}}},
               {0, 1},
               {{0, 0, 0, 32767}, {0, 32767, 0, 0}}};

/* `buffer` and `positions` are further members of those, each after a comma. */
static const char *quantized_json(Arena *arena, const char *buffer, const char *positions) {
    png_write("paint.png", 1, 1, (const uint8_t[][4]){RED});
    char *text = arena_format(
        arena,
        "{'asset':{'version':'2.0'},'extensionsUsed':['KHR_mesh_quantization'],"
        "'extensionsRequired':['KHR_mesh_quantization'],'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
        "'buffers':[{'byteLength':72%s}],'bufferViews':[{'buffer':0,'byteLength':48,'byteStride':16},"
        "{'buffer':0,'byteOffset':48,'byteLength':24}],'accessors':["
        "{'bufferView':0,'componentType':5122,'count':3,'type':'VEC3'%s},"
        "{'bufferView':0,'byteOffset':8,'componentType':5120,'normalized':true,'count':3,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':12,'componentType':5123,'normalized':true,'count':3,'type':'VEC2'},"
        "{'bufferView':1,'componentType':5126,'count':2,'type':'SCALAR'},"
        "{'bufferView':1,'byteOffset':8,'componentType':5122,'normalized':true,'count':2,'type':'VEC4'}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2},'material':0}]}],"
        "'images':[{'uri':'paint.png'}],'textures':[{'source':0}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
        "'animations':[{'samplers':[{'input':3,'output':4}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}]}",
        buffer, positions);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return text;
}

static void write_quantized_glb(Arena *arena, const char *positions) {
    const char *json = quantized_json(arena, "", positions);
    uint32_t size = ((uint32_t)strlen(json) + 3) / 4 * 4;
    ByteWriter file = {.arena = arena};
    bytes_put(&file, "glTF", 4);
    bytes_put(&file, (uint32_t[]){2, 28 + size + sizeof QUANTIZED, size}, 12);
    bytes_put(&file, arena_format(arena, "JSON%s   ", json), 4 + size);
    bytes_put_word(&file, sizeof QUANTIZED);
    bytes_put(&file, "BIN", 4);
    bytes_put(&file, &QUANTIZED, sizeof QUANTIZED);
    assert_true(file_replace("small.glb", file.bytes, file.size, &(Diag){0}));
}

static void quantized_numbers_are_read_from_a_glb_and_from_a_file_beside(void **state) {
    write_quantized_glb(*state, "");
    scratch_write("small.gltf", quantized_json(*state, ",'uri':'small%20numbers.bin'", ""));
    assert_true(file_replace("small numbers.bin", &QUANTIZED, sizeof QUANTIZED, &(Diag){0}));
    for (int i = 0; i < 2; i++) {
        const Model *model = import_sound(*state, i ? "small.gltf" : "small.glb");
        const ModelVertex *top = &model->vertices[model->indices[2]];
        assert_near(model->vertices[model->indices[0]].at, -1, 0, 0);
        assert_near(top->at, 0, 2, 0);
        assert_near(top->normal, 0, -1, 0);
        assert_float_equal(top->place.x, 0.25F, 0.001F);
        assert_near(corner_at(model, 1, 0.5F), 0, 0, -1);
    }
}

static void quantized_numbers_that_cannot_be_read_are_refused_with_the_cause(void **state) {
    static const char *const CASES[][2] = {{",'byteOffset':12", "POSITION: they lie outside their buffer"},
                                           {",'byteOffset':-4", "POSITION: they lie outside their buffer"},
                                           {",'sparse':{}", "POSITION: they are sparse or compressed"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_quantized_glb(*state, CASES[i][0]);
        Diag diag = {0};
        assert_null(model_import(*state, "small.glb", NULL, &diag));
        assert_error(&diag, "small.glb", CASES[i][1]);
    }
    scratch_write("game/small.gltf", quantized_json(*state, ",'uri':'../small.bin'", ""));
    assert_true(file_replace("small.bin", &QUANTIZED, sizeof QUANTIZED, &(Diag){0}));
    Diag diag = {0};
    assert_null(model_import(*state, "game/small.gltf", "game", &diag));
    assert_error(&diag, "game/small.gltf", "outside the game's folder");
}

static void an_unknown_extension_is_refused_only_where_it_is_required(void **state) {
    const char *const format = "'materials':[{}],'%s':['KHR_materials_unlit','KHR_texture_basisu']";
    gltf_write_cards(*state, "used.gltf", 1, arena_format(*state, format, "extensionsUsed"));
    import_sound(*state, "used.gltf");
    gltf_write_cards(*state, "required.gltf", 1, arena_format(*state, format, "extensionsRequired"));
    Diag diag = {0};
    assert_null(model_import(*state, "required.gltf", NULL, &diag));
    assert_error(&diag, "required.gltf", "\"KHR_texture_basisu\", which Myriad cannot read; export it again");
}

static vec3s walking_corner(const Model *model, vec3s at_rest) {
    const ModelVertex *nearest = model->vertices;
    for (const ModelVertex *vertex = nearest; vertex < model->vertices + model->vertex_count; vertex++)
        if (glms_vec3_distance(vertex->at, at_rest) < glms_vec3_distance(nearest->at, at_rest)) nearest = vertex;
    Range frames = model->clips[CLIP_WALK].frames;
    return glms_mat4_mulv3(model_skinning(model, nearest, frames.first + frames.count / 2), nearest->bound_at, 1);
}

/* `gltfpack -cc` made the stored file from banner.gltf. */
static void a_model_that_meshopt_compressed_moves_as_its_original(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Survey");
    const Model *plain = import_sound(*state, "banner.gltf");
    const Model *packed = import_sound(*state, STORED_MODELS "/banner-cc.glb");
    assert_true(packed->index_count == plain->index_count && packed->patch_count == 1);
    for (const ModelVertex *vertex = plain->vertices; vertex < plain->vertices + plain->vertex_count; vertex++)
        assert_true(glms_vec3_distance(walking_corner(plain, vertex->at), walking_corner(packed, vertex->at)) < 0.05F);
}

static void compressed_numbers_that_cannot_be_read_are_refused_with_the_cause(void **state) {
    static const char *const CASES[][3] = {{"\"ATTRIBUTES\"", "\"ATTRIBUTEZ\"", "do not go together"},
                                           {"\"TRIANGLES\"", "\"INDICES\"  ", "damaged"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        enum { JSON_AT = 20 };
        FileContents file;
        Diag diag = {0};
        assert_true(file_read(*state, STORED_MODELS "/banner-cc.glb", 1 << 20, &file, &diag));
        char *place = strstr(file.bytes + JSON_AT, CASES[i][0]);
        assert_non_null(place);
        memcpy(place, CASES[i][1], strlen(CASES[i][1]));
        assert_true(file_replace("bad.glb", file.bytes, file.size, &diag));
        assert_null(model_import(*state, "bad.glb", NULL, &diag));
        assert_error(&diag, "bad.glb", CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(of_two_nodes_with_one_name_the_animated_one_moves),
        SCRATCH_TEST(another_format_with_an_animated_name_twice_is_reported),
        SCRATCH_TEST(a_cubic_spline_is_followed_along_its_tangents),
        SCRATCH_TEST(quantized_numbers_are_read_from_a_glb_and_from_a_file_beside),
        SCRATCH_TEST(quantized_numbers_that_cannot_be_read_are_refused_with_the_cause),
        SCRATCH_TEST(a_model_that_meshopt_compressed_moves_as_its_original),
        SCRATCH_TEST(compressed_numbers_that_cannot_be_read_are_refused_with_the_cause),
        SCRATCH_TEST(an_unknown_extension_is_refused_only_where_it_is_required),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
