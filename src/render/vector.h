/* Float vectors, from cglm. The world's x is east, y is up and z is south, all in tiles. */
#pragma once

#include "base/fixed.h"

#include <cglm/struct.h>

static inline vec3s vector(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s vector_step(vec3s from, vec3s direction, float distance) {
    return vector(from.x + direction.x * distance, from.y + direction.y * distance, from.z + direction.z * distance);
}

static inline vec3s vector_raised(vec3s from, float height) {
    return vector(from.x, from.y + height, from.z);
}

static inline float fixed_to_float(Fixed value) {
    return (float)value / FIXED_ONE;
}

/* At a height of zero, `interpolation` of the way from one point to another. */
static inline vec3s vector_interpolate(Point from, Point to, float interpolation) {
    return vector(((float)from.x + interpolation * (float)(to.x - from.x)) / FIXED_ONE, 0,
                  ((float)from.z + interpolation * (float)(to.z - from.z)) / FIXED_ONE);
}

/* The share of the way to its goal that something covers in `seconds`, if it closes in at `rate` a second. */
static inline float easing_share(float rate, float seconds) {
    return 1 - expf(-rate * seconds);
}

/* Headings are radians from +z toward +x. */
static inline vec3s heading_vector(float heading) {
    return vector(sinf(heading), 0, cosf(heading));
}

static inline float heading_between(Point from, Point to) {
    return atan2f((float)(to.x - from.x), (float)(to.z - from.z));
}

/* About the upright axis, so that +z goes to `heading`. */
static inline vec3s vector_turned(vec3s at, float heading) {
    vec3s ahead = heading_vector(heading);
    return vector(at.x * ahead.z + at.z * ahead.x, at.y, at.z * ahead.z - at.x * ahead.x);
}
