/* The formats other than glTF that Assimp alone would misread. */
#include "asset/gltf.h"
#include "base/bytes.h"
#include "os/file.h"

#include <string.h>

static void write_fbx(Arena *arena, const char *texture) {
    scratch_write("card.fbx",
                  arena_format(arena,
                               "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
                               "Geometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: -1,0,0,1,0,0,0,2,0\n}\n"
                               "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
                               "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
                               "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"
                               "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
                               "Model: 2, \"Model::card\", \"Mesh\" {\n}\nMaterial: 3, \"Material::paint\", \"\" {\n}\n"
                               "Texture: 4, \"Texture::paint\", \"\" {\n%s\n}\n}\nConnections: {\n"
                               "C: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\nC: \"OP\",4,3,\"DiffuseColor\"\n}\n",
                               texture));
}

static void an_fbx_may_name_its_texture_in_either_way(void **state) {
    png_write("red.png", 1, 1, (const uint8_t[][4]){RED});
    static const char *const WAYS[] = {"FileName: \"red.png\"",
                                       "FileName: \"lost.png\"\nRelativeFilename: \"red.png\""};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        write_fbx(*state, WAYS[i]);
        assert_int_equal(import_sound(*state, "card.fbx")->patch_count, 1);
    }
    write_fbx(*state, "");
    Diag diag = {0};
    assert_non_null(model_import(*state, "card.fbx", NULL, &diag));
    assert_error(&diag, "card.fbx", "the model gives no file for it");
}

/* A .blend describes its own structures, so these have only the members that Assimp needs. */
enum { CHAR, SHORT, INT, FLOAT, VOID, MATERIAL, ID, LIST, SCENE, BASE, OBJECT, MESH, VERTEX, FACE, TYPE_COUNT };

static const struct {
    const char *name;
    uint16_t size;
    struct {
        uint16_t type;
        const char *name;
    } members[8];
} BLEND_TYPES[TYPE_COUNT] = {
    {"char", 1, {{0}}},
    {"short", 2, {{0}}},
    {"int", 4, {{0}}},
    {"float", 4, {{0}}},
    {"void", 0, {{0}}},
    {"Material", 0, {{0}}},
    {"ID", 4, {{CHAR, "name[4]"}}},
    {"ListBase", 8, {{VOID, "*first"}, {VOID, "*last"}}},
    {"Scene", 12, {{ID, "id"}, {LIST, "base"}}},
    {"Base", 8, {{BASE, "*next"}, {OBJECT, "*object"}}},
    {"Object", 76, {{ID, "id"}, {INT, "type"}, {VOID, "*data"}, {FLOAT, "obmat[4][4]"}}},
    {"Mesh",
     28,
     {{ID, "id"},
      {INT, "totface"},
      {INT, "totedge"},
      {INT, "totvert"},
      {FACE, "*mface"},
      {VERTEX, "*mvert"},
      {MATERIAL, "**mat"}}},
    {"MVert", 24, {{FLOAT, "co[3]"}, {FLOAT, "no[3]"}}},
    {"MFace", 20, {{INT, "v1"}, {INT, "v2"}, {INT, "v3"}, {INT, "v4"}, {INT, "mat_nr"}}},
};

/* Each type has one block. */
#define ADDRESS(type) ((uint32_t)(type) << 8)

static void put_block(ByteWriter *file, const char *code, uint32_t type, const void *bytes, size_t size) {
    bytes_put(file, code, 4);
    bytes_put(file, (uint32_t[]){(uint32_t)size, ADDRESS(type), type - ID, 1}, 16);
    bytes_put(file, bytes, size);
}

static void put_heading(ByteWriter *dna, const char *heading) {
    while (dna->size % 4) bytes_put(dna, "", 1);
    bytes_put(dna, heading, strlen(heading));
}

static Bytes blend_dna(Arena *arena) {
    ByteWriter names = {.arena = arena};
    ByteWriter structures = {.arena = arena};
    uint16_t name_count = 0;
    for (int type = ID; type < TYPE_COUNT; type++) {
        uint16_t count = 0;
        while (BLEND_TYPES[type].members[count].name) count++;
        bytes_put(&structures, (uint16_t[]){(uint16_t)type, count}, 4);
        for (int i = 0; i < count; i++) {
            const char *name = BLEND_TYPES[type].members[i].name;
            bytes_put(&names, name, strlen(name) + 1);
            bytes_put(&structures, (uint16_t[]){BLEND_TYPES[type].members[i].type, name_count++}, 4);
        }
    }
    ByteWriter dna = {.arena = arena};
    put_heading(&dna, "SDNANAME");
    bytes_put_word(&dna, name_count);
    bytes_put(&dna, names.bytes, names.size);
    put_heading(&dna, "TYPE");
    bytes_put_word(&dna, TYPE_COUNT);
    for (int i = 0; i < TYPE_COUNT; i++) bytes_put(&dna, BLEND_TYPES[i].name, strlen(BLEND_TYPES[i].name) + 1);
    put_heading(&dna, "TLEN");
    for (int i = 0; i < TYPE_COUNT; i++) bytes_put(&dna, &BLEND_TYPES[i].size, 2);
    put_heading(&dna, "STRC");
    bytes_put_word(&dna, TYPE_COUNT - ID);
    bytes_put(&dna, structures.bytes, structures.size);
    return (Bytes){dna.bytes, dna.size};
}

static void a_blend_file_stands_up_and_faces_forward(void **state) {
    /* The top corner leans toward Blender's front. */
    static const float CORNERS[3][6] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 4}};
    const struct {
        uint32_t id, type, data;
        float matrix[4][4];
    } object = {0, 1, ADDRESS(MESH), {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}};
    ByteWriter file = {.arena = *state};
    bytes_put(&file, "BLENDER_v279", 12);
    put_block(&file, "SC\0", SCENE, (uint32_t[]){0, ADDRESS(BASE), ADDRESS(BASE)}, 12);
    put_block(&file, "DATA", BASE, (uint32_t[]){0, ADDRESS(OBJECT)}, 8);
    put_block(&file, "OB\0", OBJECT, &object, sizeof object);
    put_block(&file, "ME\0", MESH, (uint32_t[]){0, 1, 0, 3, ADDRESS(FACE), ADDRESS(VERTEX), 0}, 28);
    put_block(&file, "DATA", VERTEX, CORNERS, sizeof CORNERS);
    put_block(&file, "DATA", FACE, (uint32_t[]){0, 1, 2, 0, 0}, 20);
    Bytes dna = blend_dna(*state);
    put_block(&file, "DNA1", ID, dna.at, dna.size);
    put_block(&file, "ENDB", ID, "", 0);
    assert_true(file_replace("sail.blend", file.bytes, file.size, &(Diag){0}));

    const Model *model = import_sound(*state, "sail.blend");
    vec3s top = model->vertices[model->indices[2]].at;
    assert_float_equal(top.y, 4, 0.001F);
    assert_float_equal(top.z, 0.5F, 0.001F);
}

static void a_blend_file_that_cannot_be_read_is_refused_with_the_way_round(void **state) {
    scratch_write("new.blend", "BLENDER17-01v0500");
    Diag diag = {0};
    assert_null(model_import(*state, "new.blend", NULL, &diag));
    assert_error(&diag, "new.blend", "export it from Blender as glTF");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_fbx_may_name_its_texture_in_either_way),
        SCRATCH_TEST(a_blend_file_stands_up_and_faces_forward),
        SCRATCH_TEST(a_blend_file_that_cannot_be_read_is_refused_with_the_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
