#include "asset/gltf.h"

#include "os/file.h"

#include <stb/stb_image_write.h>

static const float CARD_CORNERS[6][3] = {{-1, 2, 0}, {-1, 0, 0}, {1, 2, 0}, {1, 2, 0}, {-1, 0, 0}, {1, 0, 0}};
static const float CARD_PLACES[6][2] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};

static const char *data_uri(Arena *arena, const char *type, const void *data, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *bytes = data;
    size_t length = (size + 2) / 3 * 4;
    char *text = ARENA_ARRAY(arena, char, length + 1);
    for (size_t digit = 0; digit < length; digit++) {
        size_t at = digit * 6 / 8;
        unsigned pair = (at < size ? bytes[at] * 256U : 0) + (at + 1 < size ? bytes[at + 1] : 0U);
        text[digit] = at < size ? DIGITS[pair >> (10 - digit * 6 % 8) & 63] : '=';
    }
    return arena_format(arena, "data:%s;base64,%s", type, text);
}

void gltf_write(Arena *arena, const char *path, const Column *columns, int count, const char *members) {
    static const char *const TYPES[] = {[1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    const char *buffers = "";
    const char *views = "";
    const char *accessors = "";
    for (int i = 0; i < count; i++) {
        const Column *column = &columns[i];
        const char *comma = i ? "," : "";
        size_t size = (size_t)(column->count * column->width) * (column->bytes ? 1 : sizeof(float));
        buffers = arena_format(arena, "%s%s{'byteLength':%zu,'uri':'%s'}", buffers, comma, size,
                               data_uri(arena, "application/octet-stream", column->values, size));
        views = arena_format(arena, "%s%s{'buffer':%d,'byteLength':%zu}", views, comma, i, size);
        accessors = arena_format(arena, "%s%s{'bufferView':%d,'componentType':%d,'count':%d,'type':'%s'}", accessors,
                                 comma, i, column->bytes ? 5121 : 5126, column->count, TYPES[column->width]);
    }
    char *text = arena_format(arena,
                              "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'buffers':[%s],"
                              "'bufferViews':[%s],'accessors':[%s],%s}",
                              buffers, views, accessors, members);
    for (char *letter = text; *letter; letter++)
        if (*letter == '\'') *letter = '"';
    scratch_write(path, text);
}

void gltf_write_cards(Arena *arena, const char *path, int count, const char *members) {
    const char *cards = "";
    for (int i = 0; i < count; i++)
        cards = arena_format(arena, "%s%s{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':%d}", cards,
                             i ? "," : "", i);
    gltf_write(arena, path, (Column[]){{CARD_CORNERS, 6, 3, false}, {CARD_PLACES, 6, 2, false}}, 2,
               arena_format(arena, "'nodes':[{'mesh':0}],'meshes':[{'primitives':[%s]}],%s", cards, members));
}

static const char *one_material(Arena *arena, const char *uri, const char *more) {
    return arena_format(arena,
                        "'images':[{'uri':'%s'}],'textures':[{'source':0}],"
                        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}%s}]",
                        uri, more);
}

void gltf_write_card(Arena *arena, const char *path, const char *uri, const char *more) {
    gltf_write_cards(arena, path, 1, one_material(arena, uri, more));
}

static const char *stripes_uri(Arena *arena) {
    static const uint8_t STRIPES[][4] = {GREEN, GREEN, CLEAR, CLEAR, RED, RED};
    FileContents png;
    png_write("stripes.png", COUNT_OF(STRIPES), 1, STRIPES);
    assert_true(file_read(arena, "stripes.png", 1000, &png, &(Diag){0}) && remove("stripes.png") == 0);
    return data_uri(arena, "image/png", png.bytes, png.size);
}

void gltf_write_banner(Arena *arena, const char *path, const char *stance) {
    static const uint8_t JOINTS[6][4] = {{4, 3, 2, 1}, {0}, {1}, {1}, {0}, {0}};
    static const float WEIGHTS[6][4] = {{0.1F, 0.2F, 0.3F, 0.4F}, {1}, {1}, {1}, {1}, {1}};
    static const float TIMES[] = {0, 1};
    static const float PATHS[5][2][3] = {
        {{0}, {8, 0, 0}}, {{0}, {0, 8, 0}}, {{0}, {0, 0, 8}}, {{0}, {0, 0, -8}}, {{0, 1, 0}, {0, 1, 0}}};
    static const float UNBOUND[5][16] = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1},
                                         {[0] = 1, [5] = 1, [10] = 1, [15] = 1},
                                         {[0] = 1, [5] = 1, [10] = 1, [15] = 1},
                                         {[0] = 1, [5] = 1, [10] = 1, [15] = 1},
                                         {[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
    Column columns[11] = {{CARD_CORNERS, 6, 3, false}, {CARD_PLACES, 6, 2, false}, {JOINTS, 6, 4, true},
                          {WEIGHTS, 6, 4, false},      {TIMES, 2, 1, false},       [10] = {UNBOUND, 5, 16, false}};
    for (int i = 0; i < 5; i++) columns[5 + i] = (Column){PATHS[i], 2, 3, false};
    gltf_write(
        arena, path, columns, COUNT_OF(columns),
        arena_format(arena,
                     "'nodes':[{'children':[1,2]},{'mesh':0,'skin':0},{'children':[3,4,5,6]},{},{},{},{}],"
                     "'skins':[{'joints':[2,3,4,5,6],'inverseBindMatrices':10}],"
                     "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1,'JOINTS_0':2,'WEIGHTS_0':3},"
                     "'material':0}]}],'animations':[{'name':'Walking_A','samplers':[{'input':4,'output':5},"
                     "{'input':4,'output':6},{'input':4,'output':7},{'input':4,'output':8}],'channels':["
                     "{'sampler':0,'target':{'node':3,'path':'translation'}},"
                     "{'sampler':1,'target':{'node':4,'path':'translation'}},"
                     "{'sampler':2,'target':{'node':5,'path':'translation'}},"
                     "{'sampler':3,'target':{'node':6,'path':'translation'}}]},"
                     "{'name':'%s','samplers':[{'input':4,'output':9}],"
                     "'channels':[{'sampler':0,'target':{'node':3,'path':'translation'}}]}],%s",
                     stance, one_material(arena, stripes_uri(arena), ",'alphaMode':'MASK','doubleSided':true")));
}

void png_write(const char *path, int width, int height, const uint8_t (*rgba)[4]) {
    assert_true(folder_make_for(path, &(Diag){0}) && stbi_write_png(path, width, height, 4, rgba, 0));
}

const Model *import_sound(Arena *arena, const char *path) {
    Diag diag = {0};
    const Model *model = model_import(arena, path, NULL, &diag);
    assert_string_equal(diag.text, "");
    assert_non_null(model);
    return model;
}

int card_colour(const Model *model, int card, float across, float down) {
    vec4s paint = model_paint_at(model, &model->indices[6 * card], (vec3s){{1 - across - down, down, across}});
    int colour = 0;
    for (int i = 0; i < 3; i++) colour = colour * 256 + (int)(paint.raw[i] * UINT8_MAX + 0.5F);
    return paint.w < MODEL_MASK_CUTOFF ? -1 : colour;
}
