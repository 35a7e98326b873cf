/* A picture in memory, decoded from PNG, JPEG or whatever else stb_image reads. */
#pragma once

#include "base/bytes.h"
#include "os/game_folder.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Rgba {
    uint8_t channels[4]; /* red, green, blue and alpha */
} Rgba;

typedef struct Image {
    Rgba *texels; /* rows from the top */
    int32_t width, height;
} Image;

/* image_measure reads only the size, from the header. Both return NULL, or what is wrong with the bytes. */
const char *image_measure(const void *bytes, size_t size, Image *image);
const char *image_decode(Arena *arena, const void *bytes, size_t size, Image *image);

enum { IMAGE_MAX_MEGABYTES = 64 };

/* Reads a picture of at most `max_side` pixels a side, in every build. Alpha is not premultiplied. `noun` is for the
 * message, which is "cannot use this as NOUN: ...". */
bool image_read(Arena *arena, const char *path, int32_t max_side, const char *noun, Image *image, Diag *diag);
/* As image_read, for a game's picture by the path that `asked` names. A pack holds such a file as it is. */
bool image_load(Arena *arena, const GameFolder *game, const char *path, Where asked, int32_t max_side, Image *image,
                Diag *diag);

/* As a PNG file. */
Bytes image_encode(Arena *arena, const Image *image);
/* As a JPEG file of high quality, which has no alpha. */
Bytes image_encode_jpeg(Arena *arena, const Image *image);
/* These judge a file by its first bytes. */
bool image_is_png(Bytes file);
bool image_is_jpeg(Bytes file);
/* Whether it is a PNG or a JPEG. No other decoder is given a picture that a server sent. */
bool image_file_suits_guests(const char *path);

enum { GREY_IMAGE_MAX_SIDE = 8200 }; /* terrain tools save 8,193 */

typedef struct GreyImage {
    uint16_t *samples; /* rows from the top; 65,535 is white, whatever the file's depth */
    int32_t width, height;
} GreyImage;

/* Returns NULL, or what is wrong with the bytes. Colours count by their brightness. */
const char *image_decode_grey(Arena *arena, const void *bytes, size_t size, GreyImage *image);

/* Clears each texel whose alpha is under `cutoff`, and makes the rest opaque. Its alpha is then premultiplied. */
void image_mask(const Image *image, float cutoff);
/* Halves both sides in place. The image's alpha must be premultiplied. */
void image_halve(Image *image);
/* A square copy of `side` texels, which holds the whole image between clear margins. Alpha is not premultiplied. */
Image image_fit(Arena *arena, const Image *image, int32_t side);
