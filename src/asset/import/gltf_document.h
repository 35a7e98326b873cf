/* A glTF file that is being rewritten. gltf_rewrite.c says what changes, and gltf_accessors.c reads and writes the
 * numbers. */
#pragma once

#include "asset/import/importer.h"
#include "base/bytes.h"

#include <cJSON.h>

/* The most that the added buffer may hold. */
#define GLTF_MAX_BYTES ((size_t)MODEL_MAX_MEGABYTES << 20)

#define GLTF_TOO_LARGE "they are too many once they are unpacked"
#define GLTF_MESHOPT "EXT_meshopt_compression"

/* cJSON finds an array's item by walking to it, so the arrays that are referred to by index are listed once. */
typedef struct GltfList {
    cJSON *array; /* NULL if the file has none */
    cJSON **items;
    int32_t count; /* as the file had it */
    int32_t added_count;
} GltfList;

typedef struct GltfDocument {
    ModelFiles *files;
    cJSON *root;
    Bytes body; /* a GLB's binary chunk */
    GltfList accessors, views, buffers;
    Bytes *buffer_contents; /* by index, each once it has been needed */
    ByteWriter added;       /* one more buffer, for the numbers that are rewritten */
} GltfDocument;

static inline cJSON *json_member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/* "" unless it is a string. */
static inline const char *json_text(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

/* Zero if it is left out, and beyond any file's size if it is no count. */
size_t json_size(const cJSON *item);
/* Takes over `value`. */
void json_set(cJSON *object, const char *name, cJSON *value);

GltfList gltf_list(const GltfDocument *document, const char *name);
/* NULL unless `index` is that of an item which the file had. */
cJSON *gltf_list_item(const GltfList *list, const cJSON *index);
/* Appends an empty object, and sets `owner`'s member `name` to its index. */
cJSON *gltf_list_add(GltfList *list, cJSON *owner, const char *name);

/* These three return NULL, or why they cannot. A view is any object with a buffer, an offset and a length. */

/* The bytes last until the next write. */
const char *gltf_view_read(GltfDocument *document, const cJSON *view, Bytes *bytes);
/* Points the view at a copy of the bytes in the added buffer. */
const char *gltf_view_write(GltfDocument *document, cJSON *view, Bytes bytes);
/* Does nothing to a view that is not compressed. */
const char *gltf_view_decompress(GltfDocument *document, cJSON *view);

typedef struct GltfFloats {
    float *values;
    size_t count, width; /* elements, and the numbers in each */
} GltfFloats;

bool gltf_accessor_has_floats(const cJSON *accessor);
/* Reads scalars or vectors of any component type, into `arena`. Returns NULL, or why it cannot. */
const char *gltf_accessor_read(GltfDocument *document, const cJSON *accessor, Arena *arena, GltfFloats *floats);
/* Points the accessor at a copy of these in the added buffer. Returns NULL, or why it cannot. */
const char *gltf_accessor_write(GltfDocument *document, cJSON *accessor, GltfFloats floats);
