/* Colours as the display shows them, with alpha not premultiplied. */
#pragma once

#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

/* Initialisers, from 0xRRGGBB. */
#define COLOUR_ALPHA(hex, alpha) \
    { (hex) >> 16 & 255, (hex) >> 8 & 255, (hex)&255, (alpha) }
#define COLOUR(hex) COLOUR_ALPHA(hex, 255)

/* `share` is from 0 to 1, here and below. */
static inline Colour colour_faded(Colour colour, float share) {
    colour.a = (uint8_t)((float)colour.a * share);
    return colour;
}

static inline uint8_t colour_channel_mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share);
}

static inline Colour colour_mix(Colour from, Colour to, float share) {
    return (Colour){colour_channel_mix(from.r, to.r, share), colour_channel_mix(from.g, to.g, share),
                    colour_channel_mix(from.b, to.b, share), colour_channel_mix(from.a, to.a, share)};
}
