/* The picture cache holds the game's pictures that the UI has drawn lately, each scaled down to about the size at which
 * it is shown. It reads no file itself. When it is full, the least recently used picture goes. */
#pragma once

#include "ui/draw_list.h"

enum { PICTURE_CACHE_BYTES = 64 << 20, PICTURE_PATH_SIZE = 256, PICTURE_MAX_SHOWN_SIDE = 2048 };
/* Once a frame has decoded this much, further pictures wait for the next. */
enum { PICTURE_DECODED_BYTES_A_FRAME = 96 << 20 };

/* Decodes a picture into `arena`, with alpha not premultiplied. It reports its own failure, and is not asked for that
 * path again while the cache remembers it. */
typedef bool PictureLoader(void *self, Arena *arena, const char *path, UiPicture *picture);

typedef struct PictureCache PictureCache;

PictureCache *picture_cache_create(PictureLoader *load, void *self);
void picture_cache_destroy(PictureCache *cache);
/* Forgets every picture when the next frame begins, because the files have changed. */
void picture_cache_clear(PictureCache *cache);
/* Lets the last frame's pictures be evicted. ui_begin calls it. */
void picture_cache_begin_frame(PictureCache *cache);

/* The size of the file's picture. False if it cannot be loaded. */
bool picture_cache_measure(PictureCache *cache, const char *path, int *width, int *height);
/* Puts a copy that suits a longer side of `pixels` into DrawList.game_pictures, and returns its index. Returns -1 if it
 * cannot be loaded, or if this frame's other pictures fill the cache. */
int picture_cache_use(PictureCache *cache, DrawList *list, const char *path, float pixels);
