/* The camera as the renderer sees it: a perspective projection, frustum culling, and rays for picking. */
#pragma once

#include "render/vector.h"

/* The tangent of half the vertical field of view. */
#define EYE_HALF_FIELD 0.32F

typedef struct Eye {
    vec3s position, right, up, forward;
    float width, height; /* of the screen, in pixels */
    float focal;         /* the pixels that one tile spans at a depth of one */
    float focus_scale;   /* the pixels that one tile spans at the place that the eye looks at */
    float nearest;
    mat4s view_projection;
    vec4s planes[6];
} Eye;

typedef struct ScreenPoint {
    float x, y;  /* in pixels from the top left */
    float scale; /* the pixels that one tile spans there; 0 behind the eye */
} ScreenPoint;

Eye eye_look(vec3s from, vec3s at, int width, int height);

static inline ScreenPoint eye_project(const Eye *eye, vec3s at) {
    vec3s offset = glms_vec3_sub(at, eye->position);
    float depth = glms_vec3_dot(offset, eye->forward);
    if (depth < eye->nearest) return (ScreenPoint){0};
    float scale = eye->focal / depth;
    return (ScreenPoint){eye->width / 2 + glms_vec3_dot(offset, eye->right) * scale,
                         eye->height / 2 - glms_vec3_dot(offset, eye->up) * scale, scale};
}

/* The direction, of length one, through a place on the screen. */
vec3s eye_ray(const Eye *eye, float x, float y);

/* Where the ray through one of the screen's four corners comes down to `height`, or where it is after `most` tiles. */
vec3s eye_corner_at(const Eye *eye, int corner, float height, float most);

/* Whether a sphere of `radius` tiles around a projected point touches the screen. */
static inline bool eye_sees(const Eye *eye, ScreenPoint point, float radius) {
    /* Perspective stretches a sphere toward the screen's edges. */
    float margin = 1.3F * radius * point.scale;
    return point.scale > 0 && point.x > -margin && point.x < eye->width + margin && point.y > -margin &&
           point.y < eye->height + margin;
}

bool eye_sees_box(const Eye *eye, vec3s low, vec3s high);
