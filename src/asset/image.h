/* A picture in memory, decoded from PNG, JPEG or whatever else stb_image reads. */
#pragma once

#include "base/bytes.h"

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

/* As a PNG file. */
Bytes image_encode(Arena *arena, const Image *image);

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
