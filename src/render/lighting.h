/* Graphics quality tiers, and the settings for sun, sky and water that a player can tune. None affects the sim. */
#pragma once

#include "render/vector.h"

typedef enum Quality {
    QUALITY_LOW,    /* for a software rasteriser: light by vertex, and shadows that are baked or pressed flat */
    QUALITY_MEDIUM, /* a shadow map, and light and water by pixel */
    QUALITY_HIGH,   /* as medium, but anti-aliased, with meshes for far more units */
    QUALITY_COUNT,
    QUALITY_AUTO = QUALITY_COUNT, /* a setting, which renderer_quality turns into one of the others */
} Quality;

/* Angles are in degrees, and the rest in per cent of the default. */
typedef struct Lighting {
    int sun_bearing; /* clockwise from north, which is toward -z */
    int sun_height;
    int sun_strength, sun_warmth, sky_strength;
    int water_clarity, wave_height, glint, caustics;
} Lighting;

enum { SUN_LOWEST = 15, SUN_HIGHEST = 85, LIGHTING_MAX_PERCENT = 200 };

extern const Lighting LIGHTING_DEFAULT;

/* Toward the sun, of length one. */
vec3s lighting_sun(const Lighting *lighting);
/* Sun and sky add up to about one on level ground, by default. */
vec3s lighting_sunlight(const Lighting *lighting);
vec3s lighting_skylight(const Lighting *lighting);
