#include "asset/import/gltf_document.h"
#include "base/fixed.h"

#include <string.h>

/* Prefixes. Assimp decodes Draco, or says that it cannot. Lights, and materials beyond their colour, are ignored. */
static const char *const READABLE_EXTENSIONS[] = {
    "KHR_mesh_quantization", "KHR_texture_transform", "KHR_draco_mesh_compression",
    "KHR_materials_",        "KHR_lights_",           GLTF_MESHOPT};
/* Assimp copies these attributes' bytes as if they were floats, whatever their accessor says. */
static const char *const FLOAT_ATTRIBUTES[] = {"POSITION", "NORMAL", "TEXCOORD_", "WEIGHTS_"};

enum { GLB_MAGIC = 0x46546c67, GLB_JSON = 0x4e4f534a, GLB_BINARY = 0x004e4942, GLB_VERSION = 2 };

static bool starts_with_any(const char *text, const char *const *prefixes, int count) {
    for (int i = 0; i < count; i++)
        if (strncmp(text, prefixes[i], strlen(prefixes[i])) == 0) return true;
    return false;
}

/* The first of an array's or an object's items, or NULL. */
static cJSON *first_in(const cJSON *object, const char *name) {
    const cJSON *member = json_member(object, name);
    return member ? member->child : NULL;
}

static bool check_extensions(const GltfDocument *document) {
    for (const cJSON *name = first_in(document->root, "extensionsRequired"); name; name = name->next)
        if (!starts_with_any(json_text(name), READABLE_EXTENSIONS, COUNT_OF(READABLE_EXTENSIONS)))
            return diag_error(document->files->diag, (Where){.file = document->files->path},
                              "the model needs the glTF extension \"%.64s\", which Myriad cannot read; export it again "
                              "without that, with PNG or JPEG textures",
                              json_text(name));
    return true;
}

/* Assimp ties channels and bones to nodes by name, and glTF's names may repeat. name_is ignores the number. */
static void number_nodes(const GltfDocument *document) {
    int index = 0;
    document->files->numbered = true;
    for (cJSON *node = first_in(document->root, "nodes"); node; node = node->next, index++) {
        if (!cJSON_IsObject(node)) continue;
        SCOPED Arena scratch = {0};
        const char *name = arena_format(&scratch, "%.256s.%d", json_text(json_member(node, "name")), index);
        json_set(node, "name", cJSON_CreateString(name));
    }
}

static bool decompress_views(GltfDocument *document) {
    for (int32_t i = 0; i < document->views.count; i++) {
        const char *refusal = gltf_view_decompress(document, document->views.items[i]);
        if (refusal)
            return diag_error(document->files->diag, (Where){.file = document->files->path},
                              "cannot read the numbers that meshopt compressed in buffer view %d: %s", i, refusal);
    }
    return true;
}

/* An accessor that does not exist is left for Assimp to report. Returns NULL, or why it cannot. */
static const char *dequantize(GltfDocument *document, const cJSON *index) {
    cJSON *accessor = gltf_list_item(&document->accessors, index);
    if (!accessor || gltf_accessor_has_floats(accessor)) return NULL;
    SCOPED Arena scratch = {0};
    GltfFloats floats;
    const char *refusal = gltf_accessor_read(document, accessor, &scratch, &floats);
    return refusal ? refusal : gltf_accessor_write(document, accessor, floats);
}

static bool dequantize_meshes(GltfDocument *document) {
    for (const cJSON *mesh = first_in(document->root, "meshes"); mesh; mesh = mesh->next)
        for (const cJSON *primitive = first_in(mesh, "primitives"); primitive; primitive = primitive->next)
            for (const cJSON *index = first_in(primitive, "attributes"); index; index = index->next) {
                if (!index->string || !starts_with_any(index->string, FLOAT_ATTRIBUTES, COUNT_OF(FLOAT_ATTRIBUTES)))
                    continue;
                const char *refusal = dequantize(document, index);
                if (refusal)
                    return diag_error(document->files->diag, (Where){.file = document->files->path},
                                      "cannot read the whole numbers of a mesh's %.64s: %s", index->string, refusal);
            }
    return true;
}

/* Each key of a spline is three elements. */
enum { IN_TANGENT, VALUE, OUT_TANGENT, SPLINE_ELEMENTS };

/* Appends the Hermite curve's value, `share` of the way from that key to the next, which is `seconds` later. */
static void put_spline_value(ByteWriter *values, GltfFloats spline, size_t key, float seconds, float share) {
    const size_t width = spline.width;
    const float *from = &spline.values[key * SPLINE_ELEMENTS * width];
    const float *to = share > 0 ? from + SPLINE_ELEMENTS * width : from;
    const float rest = 1 - share;
    vec4s value = {0};
    for (size_t i = 0; i < width; i++)
        value.raw[i] =
            glm_lerp(from[VALUE * width + i], to[VALUE * width + i], share * share * (3 - 2 * share)) +
            seconds * share * rest * (rest * from[OUT_TANGENT * width + i] - share * to[IN_TANGENT * width + i]);
    /* Only a rotation has four numbers. */
    if (width == 4) value = glms_vec4_normalize(value);
    bytes_put(values, value.raw, width * sizeof(float));
}

/* Replaces a cubic spline by linear keys along it. Assimp drops the tangents, or from 6.0.5 on gives them as keys. */
static const char *flatten_spline(GltfDocument *document, cJSON *sampler) {
    const float steps_per_second = 30;
    const float most_steps = 16;
    SCOPED Arena scratch = {0};
    GltfFloats times;
    GltfFloats spline;
    const cJSON *input = gltf_list_item(&document->accessors, json_member(sampler, "input"));
    const cJSON *output = gltf_list_item(&document->accessors, json_member(sampler, "output"));
    const char *refusal = gltf_accessor_read(document, input, &scratch, &times);
    if (!refusal) refusal = gltf_accessor_read(document, output, &scratch, &spline);
    if (refusal) return refusal;
    if (spline.count != SPLINE_ELEMENTS * times.count) return "a cubic spline needs three values for each time";

    ByteWriter new_times = {.arena = &scratch};
    ByteWriter new_values = {.arena = &scratch};
    for (size_t key = 0; key < times.count && new_values.size <= GLTF_MAX_BYTES; key++) {
        float seconds = key + 1 < times.count ? times.values[key + 1] - times.values[key] : 0;
        int steps = (int)fminf(fmaxf(roundf(seconds * steps_per_second), 1), most_steps);
        for (int step = 0; step < steps; step++) {
            float share = (float)step / (float)steps;
            bytes_put(&new_times, &(float){times.values[key] + share * seconds}, sizeof(float));
            put_spline_value(&new_values, spline, key, seconds, share);
        }
    }
    size_t count = new_times.size / sizeof(float);
    json_set(sampler, "interpolation", cJSON_CreateString("LINEAR"));
    refusal = gltf_accessor_write(document, gltf_list_add(&document->accessors, sampler, "input"),
                                  (GltfFloats){(float *)(void *)new_times.bytes, count, 1});
    if (refusal) return refusal;
    return gltf_accessor_write(document, gltf_list_add(&document->accessors, sampler, "output"),
                               (GltfFloats){(float *)(void *)new_values.bytes, count, spline.width});
}

static bool flatten_animations(GltfDocument *document) {
    for (const cJSON *animation = first_in(document->root, "animations"); animation; animation = animation->next)
        for (cJSON *sampler = first_in(animation, "samplers"); sampler; sampler = sampler->next) {
            const cJSON *output = json_member(sampler, "output");
            /* Scalars are the weights of morph targets, which are ignored. */
            if (strcmp(json_text(json_member(gltf_list_item(&document->accessors, output), "type")), "SCALAR") == 0)
                continue;
            bool cubic = strcmp(json_text(json_member(sampler, "interpolation")), "CUBICSPLINE") == 0;
            const char *refusal = cubic ? flatten_spline(document, sampler) : dequantize(document, output);
            if (refusal)
                return diag_error(document->files->diag, (Where){.file = document->files->path},
                                  "cannot read the keys of the animation \"%.64s\": %s",
                                  json_text(json_member(animation, "name")), refusal);
        }
    return true;
}

static bool take_chunk(Bytes *file, uint32_t kind, Bytes *chunk) {
    uint32_t header[2];
    return bytes_take(file, header, sizeof header) && header[1] == kind && bytes_split(file, header[0], chunk);
}

/* A chunk is padded to whole words. */
static void put_chunk(ByteWriter *file, uint32_t kind, Bytes chunk, char padding) {
    size_t lacking = -chunk.size % sizeof(uint32_t);
    bytes_put_word(file, (uint32_t)(chunk.size + lacking));
    bytes_put_word(file, kind);
    bytes_put(file, chunk.at, chunk.size);
    memset(bytes_extend(file, lacking), padding, lacking);
}

static FileContents write_file(GltfDocument *document, bool binary) {
    if (document->added.size) {
        cJSON *buffer = cJSON_CreateObject();
        json_set(buffer, "uri", cJSON_CreateString(GLTF_ADDED_BUFFER));
        json_set(buffer, "byteLength", cJSON_CreateNumber((double)document->added.size));
        cJSON_AddItemToArray(document->buffers.array, buffer);
    }
    char *text = cJSON_PrintUnformatted(document->root);
    Bytes json = {(const uint8_t *)text, text ? strlen(text) : 0};
    ByteWriter file = {.arena = document->files->scratch};
    if (binary) {
        uint32_t header[] = {GLB_MAGIC, GLB_VERSION, 0};
        bytes_put(&file, header, sizeof header);
        put_chunk(&file, GLB_JSON, json, ' ');
        if (document->body.size) put_chunk(&file, GLB_BINARY, document->body, 0);
        header[2] = (uint32_t)file.size;
        memcpy(file.bytes, header, sizeof header);
    } else {
        bytes_put(&file, json.at, json.size);
    }
    cJSON_free(text);
    bytes_put(&file, "", 1);
    return (FileContents){(char *)file.bytes, file.size - 1};
}

static bool rewrite(GltfDocument *document, bool binary, FileContents *contents, FileContents *added) {
    document->accessors = gltf_list(document, "accessors");
    document->views = gltf_list(document, "bufferViews");
    document->buffers = gltf_list(document, "buffers");
    document->buffer_contents = ARENA_ARRAY(document->files->scratch, Bytes, document->buffers.count);
    if (!check_extensions(document) || !decompress_views(document) || !flatten_animations(document) ||
        !dequantize_meshes(document))
        return false;
    number_nodes(document);
    *contents = write_file(document, binary);
    *added = (FileContents){(char *)document->added.bytes, document->added.size};
    return true;
}

bool gltf_rewrite(ModelFiles *files, FileContents *contents, FileContents *added) {
    GltfDocument document = {files, .added = {.arena = files->scratch}};
    Bytes json = {(const uint8_t *)contents->bytes, contents->size};
    Bytes chunks = json;
    uint32_t header[3];
    bool binary = bytes_take(&chunks, header, sizeof header) && header[0] == GLB_MAGIC && header[1] == GLB_VERSION &&
                  take_chunk(&chunks, GLB_JSON, &json);
    if (binary && !take_chunk(&chunks, GLB_BINARY, &document.body) && chunks.size) return true;
    document.root = cJSON_ParseWithLength((const char *)json.at, json.size);
    bool is_gltf = json_text(json_member(json_member(document.root, "asset"), "version"))[0] == '2';
    bool ok = !is_gltf || rewrite(&document, binary, contents, added);
    cJSON_Delete(document.root);
    return ok;
}
