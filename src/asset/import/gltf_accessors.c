#include "asset/import/gltf_document.h"
#include "base/fixed.h"

#include <string.h>

enum { GLTF_FLOAT = 5126 };

static const struct Component {
    size_t code, size;
    float largest; /* what stands for 1 where the accessor is normalized */
    bool is_signed;
} COMPONENTS[] = {{5120, 1, INT8_MAX, true},
                  {5121, 1, UINT8_MAX, false},
                  {5122, 2, INT16_MAX, true},
                  {5123, 2, UINT16_MAX, false},
                  {GLTF_FLOAT, 4, 1, true}};

static const char *const TYPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
static const char OUTSIDE[] = "they lie outside their buffer";

void json_set(cJSON *object, const char *name, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
    cJSON_AddItemToObject(object, name, value);
}

size_t json_size(const cJSON *item) {
    if (!item) return 0;
    bool fits = cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= (double)GLTF_MAX_BYTES;
    return fits ? (size_t)item->valuedouble : GLTF_MAX_BYTES + 1;
}

GltfList gltf_list(const GltfDocument *document, const char *name) {
    cJSON *array = json_member(document->root, name);
    if (!cJSON_IsArray(array)) return (GltfList){0};
    GltfList list = {array, .items = ARENA_ARRAY(document->files->scratch, cJSON *, cJSON_GetArraySize(array))};
    for (cJSON *item = array->child; item; item = item->next) list.items[list.count++] = item;
    return list;
}

cJSON *gltf_list_item(const GltfList *list, const cJSON *index) {
    return index && json_size(index) < (size_t)list->count ? list->items[json_size(index)] : NULL;
}

cJSON *gltf_list_add(GltfList *list, cJSON *owner, const char *name) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list->array, item);
    json_set(owner, name, cJSON_CreateNumber(list->count + list->added_count++));
    return item;
}

/* Stops at the padding, or at anything else that is no digit. */
static Bytes base64_decode(Arena *arena, const char *text) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t digits = strspn(text, DIGITS);
    uint8_t *bytes = ARENA_RAW_ARRAY(arena, uint8_t, digits + 1);
    size_t size = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < digits; i++) {
        bits = bits << 6 | (uint32_t)(strchr(DIGITS, text[i]) - DIGITS);
        if (i % 4) bytes[size++] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
    }
    return (Bytes){bytes, size};
}

static const char *read_buffer(const GltfDocument *document, const cJSON *buffer, Bytes *bytes) {
    ModelFiles *files = document->files;
    const char *uri = json_text(json_member(buffer, "uri"));
    const char *comma = strchr(uri, ',');
    if (!uri[0]) {
        *bytes = document->body;
    } else if (strncmp(uri, "data:", strlen("data:")) == 0 && comma) {
        *bytes = base64_decode(files->scratch, comma + 1);
    } else {
        FileContents contents;
        const char *refusal = model_files_read(files, uri, &contents);
        if (refusal) return arena_format(files->scratch, "%s: %s", uri, refusal);
        *bytes = (Bytes){(const uint8_t *)contents.bytes, contents.size};
    }
    return NULL;
}

const char *gltf_view_read(GltfDocument *document, const cJSON *view, Bytes *bytes) {
    const cJSON *index = json_member(view, "buffer");
    const cJSON *buffer = gltf_list_item(&document->buffers, index);
    Bytes rest = {document->added.bytes, document->added.size};
    if (buffer) {
        Bytes *whole = &document->buffer_contents[json_size(index)];
        const char *refusal = whole->at ? NULL : read_buffer(document, buffer, whole);
        if (refusal) return refusal;
        rest = *whole;
    } else if (!index || !rest.size || json_size(index) != (size_t)document->buffers.count) {
        return "their buffer does not exist";
    }
    bool within = rest.at && bytes_split(&rest, json_size(json_member(view, "byteOffset")), &(Bytes){0}) &&
                  bytes_split(&rest, json_size(json_member(view, "byteLength")), bytes);
    return within ? NULL : OUTSIDE;
}

const char *gltf_view_write(GltfDocument *document, cJSON *view, Bytes bytes) {
    size_t padding = -bytes.size % sizeof(float);
    if (bytes.size + padding > GLTF_MAX_BYTES - document->added.size) return GLTF_TOO_LARGE;
    json_set(view, "buffer", cJSON_CreateNumber(document->buffers.count));
    json_set(view, "byteOffset", cJSON_CreateNumber((double)document->added.size));
    json_set(view, "byteLength", cJSON_CreateNumber((double)bytes.size));
    bytes_put(&document->added, bytes.at, bytes.size);
    bytes_put(&document->added, &(float){0}, padding);
    return NULL;
}

/* The view's bytes from the accessor's first on. */
static const char *find_bytes(GltfDocument *document, const cJSON *accessor, const cJSON *view, Bytes *bytes) {
    const char *refusal = gltf_view_read(document, view, bytes);
    if (refusal) return refusal;
    return bytes_split(bytes, json_size(json_member(accessor, "byteOffset")), &(Bytes){0}) ? NULL : OUTSIDE;
}

static float read_component(const uint8_t *at, const struct Component *component, bool normalized) {
    float value;
    if (component->code == GLTF_FLOAT) {
        memcpy(&value, at, sizeof value);
        return value;
    }
    value = (float)(component->size == 2 ? at[0] | at[1] << 8 : at[0]);
    if (component->is_signed && value > component->largest) value -= 2 * (component->largest + 1);
    return normalized ? fmaxf(value / component->largest, -1) : value;
}

bool gltf_accessor_has_floats(const cJSON *accessor) {
    return json_size(json_member(accessor, "componentType")) == GLTF_FLOAT;
}

const char *gltf_accessor_read(GltfDocument *document, const cJSON *accessor, Arena *arena, GltfFloats *floats) {
    if (!accessor) return "their accessor does not exist";
    const struct Component *component = NULL;
    for (int i = 0; i < COUNT_OF(COMPONENTS); i++)
        if (COMPONENTS[i].code == json_size(json_member(accessor, "componentType"))) component = &COMPONENTS[i];
    size_t width = COUNT_OF(TYPES);
    while (width && strcmp(TYPES[width - 1], json_text(json_member(accessor, "type"))) != 0) width--;
    size_t count = json_size(json_member(accessor, "count"));
    if (!component || !width || !count) return "their accessor has a wrong type or count";
    if (count * width > GLTF_MAX_BYTES / sizeof(float)) return GLTF_TOO_LARGE;

    /* Compressed numbers have no view. */
    const cJSON *view = gltf_list_item(&document->views, json_member(accessor, "bufferView"));
    if (!view || json_member(accessor, "sparse")) return "they are sparse or compressed; export the model with neither";
    Bytes bytes;
    const char *refusal = find_bytes(document, accessor, view, &bytes);
    if (refusal) return refusal;
    size_t stride = json_size(json_member(view, "byteStride"));
    if (!stride) stride = width * component->size;
    if ((uint64_t)(count - 1) * stride + width * component->size > bytes.size) return OUTSIDE;

    bool normalized = cJSON_IsTrue(json_member(accessor, "normalized"));
    *floats = (GltfFloats){ARENA_RAW_ARRAY(arena, float, (count * width)), count, width};
    for (size_t i = 0; i < count * width; i++)
        floats->values[i] =
            read_component(bytes.at + i / width * stride + i % width * component->size, component, normalized);
    return NULL;
}

const char *gltf_accessor_write(GltfDocument *document, cJSON *accessor, GltfFloats floats) {
    Bytes bytes = {(const uint8_t *)floats.values, floats.count * floats.width * sizeof(float)};
    const char *refusal = gltf_view_write(document, gltf_list_add(&document->views, accessor, "bufferView"), bytes);
    if (refusal) return refusal;

    json_set(accessor, "componentType", cJSON_CreateNumber(GLTF_FLOAT));
    json_set(accessor, "type", cJSON_CreateString(TYPES[floats.width - 1]));
    json_set(accessor, "count", cJSON_CreateNumber((double)floats.count));
    json_set(accessor, "byteOffset", cJSON_CreateNumber(0));
    json_set(accessor, "normalized", cJSON_CreateFalse());
    return NULL;
}
