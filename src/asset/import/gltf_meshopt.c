/* Decodes the buffer views of EXT_meshopt_compression, which `gltfpack -c` writes. */
#include "asset/import/gltf_document.h"

#include <meshoptimizer.h>
#include <string.h>

typedef struct Compression {
    const char *mode, *filter;
    size_t count, stride;
} Compression;

static bool is(const char *word, const char *other) {
    return strcmp(word, other) == 0;
}

/* The library asserts all of this rather than refusing it. */
static bool is_allowed(Compression how) {
    enum { WIDEST_VERTEX = 256 };
    bool filtered = how.filter[0] && !is(how.filter, "NONE");
    if (is(how.mode, "TRIANGLES") || is(how.mode, "INDICES"))
        return !filtered && (how.stride == 2 || how.stride == 4) && (is(how.mode, "INDICES") || how.count % 3 == 0);
    if (!is(how.mode, "ATTRIBUTES") || !how.stride || how.stride % 4 || how.stride > WIDEST_VERTEX) return false;
    if (is(how.filter, "OCTAHEDRAL")) return how.stride <= 8;
    return is(how.filter, "QUATERNION") ? how.stride == 8 : !filtered || is(how.filter, "EXPONENTIAL");
}

static bool decode(Compression how, Bytes packed, void *plain) {
    int (*decoder)(void *, size_t, size_t, const unsigned char *, size_t) =
        is(how.mode, "ATTRIBUTES")  ? meshopt_decodeVertexBuffer
        : is(how.mode, "TRIANGLES") ? meshopt_decodeIndexBuffer
                                    : meshopt_decodeIndexSequence;
    if (decoder(plain, how.count, how.stride, packed.at, packed.size) != 0) return false;
    if (is(how.filter, "OCTAHEDRAL")) meshopt_decodeFilterOct(plain, how.count, how.stride);
    if (is(how.filter, "QUATERNION")) meshopt_decodeFilterQuat(plain, how.count, how.stride);
    if (is(how.filter, "EXPONENTIAL")) meshopt_decodeFilterExp(plain, how.count, how.stride);
    return true;
}

const char *gltf_view_decompress(GltfDocument *document, cJSON *view) {
    const cJSON *extension = json_member(json_member(view, "extensions"), GLTF_MESHOPT);
    if (!extension) return NULL;
    Compression how = {json_text(json_member(extension, "mode")), json_text(json_member(extension, "filter")),
                       json_size(json_member(extension, "count")), json_size(json_member(extension, "byteStride"))};
    if (!is_allowed(how)) return "their mode, filter and stride do not go together";
    if (how.count > GLTF_MAX_BYTES / how.stride) return GLTF_TOO_LARGE;
    Bytes packed;
    const char *refusal = gltf_view_read(document, extension, &packed);
    if (refusal) return refusal;
    SCOPED Arena scratch = {0};
    uint8_t *plain = arena_alloc(&scratch, how.count + 1, how.stride);
    if (!decode(how, packed, plain)) return "they are damaged, or of a newer version; pack the model without `-c`";
    cJSON_DeleteItemFromObjectCaseSensitive(view, "extensions");
    return gltf_view_write(document, view, (Bytes){plain, how.count * how.stride});
}
