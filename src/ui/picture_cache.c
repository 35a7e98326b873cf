#include "ui/picture_cache.h"

#include "base/fixed.h"

#include <stb/stb_image_resize.h>
#include <string.h>

/* One size of one picture. With a side of 0, it only remembers the file's size, or that the file is of no use. */
typedef struct CachedPicture {
    char path[PICTURE_PATH_SIZE]; /* empty in a free slot */
    int file_width, file_height;  /* 0 if it could not be loaded */
    int side;
    uint32_t used_frame;
    UiPicture copy;
    Arena arena;
} CachedPicture;

/* The file that was decoded last. It is kept until the frame ends, since a picture is measured and then drawn. */
typedef struct DecodedFile {
    const char *path;
    UiPicture picture;
    Arena arena;
} DecodedFile;

struct PictureCache {
    Arena arena;
    PictureLoader *load;
    void *self;
    CachedPicture slots[DRAW_LIST_MAX_GAME_PICTURES];
    DecodedFile decoded;
    size_t bytes;
    size_t decoded_bytes; /* in this frame */
    uint32_t frame, revision;
    bool stale;
};

enum { ANY_SIDE = -1 };

PictureCache *picture_cache_create(PictureLoader *load, void *self) {
    PictureCache *cache = ARENA_NEW_OWNER(PictureCache);
    cache->load = load;
    cache->self = self;
    cache->frame = 1;
    return cache;
}

static size_t bytes_of(UiPicture picture) {
    return (size_t)picture.width * (size_t)picture.height * sizeof(Colour);
}

static void evict(PictureCache *cache, CachedPicture *slot) {
    cache->bytes -= bytes_of(slot->copy);
    arena_free(&slot->arena);
    *slot = (CachedPicture){0};
}

static void drop_decoded(PictureCache *cache) {
    arena_free(&cache->decoded.arena);
    cache->decoded = (DecodedFile){0};
}

static void evict_all(PictureCache *cache) {
    for (int i = 0; i < COUNT_OF(cache->slots); i++) evict(cache, &cache->slots[i]);
    cache->stale = false;
}

void picture_cache_clear(PictureCache *cache) {
    cache->stale = true;
}

void picture_cache_destroy(PictureCache *cache) {
    evict_all(cache);
    drop_decoded(cache);
    arena_free(&cache->arena);
}

void picture_cache_begin_frame(PictureCache *cache) {
    cache->frame++;
    cache->decoded_bytes = 0;
    if (cache->stale) evict_all(cache);
    drop_decoded(cache);
}

static CachedPicture *find(PictureCache *cache, const char *path, int side) {
    for (CachedPicture *slot = cache->slots; slot < cache->slots + COUNT_OF(cache->slots); slot++)
        if (slot->path[0] && (side == ANY_SIDE || slot->side == side) && !strcmp(slot->path, path)) {
            slot->used_frame = cache->frame;
            return slot;
        }
    return NULL;
}

/* Evicts until there is room for `bytes`, and a free slot unless `reused` is one. NULL if that would take a picture of
 * this frame. */
static CachedPicture *make_room(PictureCache *cache, size_t bytes, CachedPicture *reused) {
    for (;;) {
        CachedPicture *vacant = reused;
        CachedPicture *oldest = NULL;
        for (CachedPicture *slot = cache->slots; slot < cache->slots + COUNT_OF(cache->slots); slot++) {
            if (!slot->path[0] && !vacant) vacant = slot;
            if (slot->path[0] && (!oldest || slot->used_frame < oldest->used_frame)) oldest = slot;
        }
        if (vacant && cache->bytes + bytes <= PICTURE_CACHE_BYTES) return vacant;
        if (!oldest || oldest->used_frame == cache->frame) return NULL;
        evict(cache, oldest);
    }
}

static bool is_decoded(const PictureCache *cache, const char *path) {
    return cache->decoded.path && !strcmp(cache->decoded.path, path);
}

/* Many large files are spread over several frames, so that the window still answers. */
static bool may_decode(const PictureCache *cache, const char *path) {
    return cache->decoded_bytes < PICTURE_DECODED_BYTES_A_FRAME || is_decoded(cache, path);
}

/* The picture has no pixels if it cannot be loaded. */
static UiPicture decode(PictureCache *cache, const char *path) {
    DecodedFile *decoded = &cache->decoded;
    if (is_decoded(cache, path)) return decoded->picture;
    drop_decoded(cache);
    decoded->path = arena_format(&decoded->arena, "%s", path);
    if (!cache->load(cache->self, &decoded->arena, path, &decoded->picture)) decoded->picture = (UiPicture){0};
    cache->decoded_bytes += bytes_of(decoded->picture);
    return decoded->picture;
}

static UiPicture occupy(PictureCache *cache, CachedPicture *slot, const char *path) {
    UiPicture file = decode(cache, path);
    *slot = (CachedPicture){.file_width = file.width, .file_height = file.height, .used_frame = cache->frame};
    memcpy(slot->path, path, strlen(path) + 1);
    return file;
}

bool picture_cache_measure(PictureCache *cache, const char *path, int *width, int *height) {
    if (!path[0] || strlen(path) >= PICTURE_PATH_SIZE) return false;
    CachedPicture *slot = find(cache, path, ANY_SIDE);
    if (!slot) {
        slot = may_decode(cache, path) ? make_room(cache, 0, NULL) : NULL;
        if (!slot) return false;
        occupy(cache, slot, path);
    }
    *width = slot->file_width;
    *height = slot->file_height;
    return *width > 0;
}

/* Copies come in sides of 16, 24, 32, 48 and so on, so that a picture whose size changes is seldom scaled again. */
static int side_for(float pixels) {
    int side = 16;
    while (side < PICTURE_MAX_SHOWN_SIDE && (float)side < pixels) side += side & (side - 1) ? side / 3 : side / 2;
    return side;
}

static const Colour *scale_and_premultiply(Arena *arena, UiPicture file, UiPicture size) {
    Colour *pixels = ARENA_RAW_ARRAY(arena, Colour, size.width * size.height);
    if (size.width == file.width && size.height == file.height)
        memcpy(pixels, file.pixels, bytes_of(size));
    else if (!stbir_resize_uint8_srgb((const uint8_t *)file.pixels, file.width, file.height, 0, (uint8_t *)pixels,
                                      size.width, size.height, 0, sizeof(Colour), offsetof(Colour, a), 0))
        arena_out_of_memory();
    for (Colour *pixel = pixels; pixel < pixels + size.width * size.height; pixel++)
        *pixel = (Colour){(uint8_t)(pixel->r * pixel->a / UINT8_MAX), (uint8_t)(pixel->g * pixel->a / UINT8_MAX),
                          (uint8_t)(pixel->b * pixel->a / UINT8_MAX), pixel->a};
    return pixels;
}

static CachedPicture *add_copy(PictureCache *cache, const char *path, UiPicture size) {
    CachedPicture *slot = may_decode(cache, path) ? make_room(cache, bytes_of(size), find(cache, path, 0)) : NULL;
    if (!slot) return NULL;
    UiPicture file = occupy(cache, slot, path);
    slot->side = int_max(size.width, size.height);
    if (!file.pixels) return slot;
    slot->copy =
        (UiPicture){scale_and_premultiply(&slot->arena, file, size), size.width, size.height, ++cache->revision};
    cache->bytes += bytes_of(size);
    return slot;
}

int picture_cache_use(PictureCache *cache, DrawList *list, const char *path, float pixels) {
    int width, height;
    if (!picture_cache_measure(cache, path, &width, &height)) return -1;
    int longer = int_max(width, height);
    int side = int_min(side_for(pixels), longer);
    CachedPicture *slot = find(cache, path, side);
    if (!slot)
        slot = add_copy(
            cache, path,
            (UiPicture){.width = int_max(width * side / longer, 1), .height = int_max(height * side / longer, 1)});
    if (!slot || !slot->copy.pixels) return -1;
    int index = (int)(slot - cache->slots);
    list->game_pictures[index] = slot->copy;
    return index;
}
