/* A point of view: what is in sight from it, and where on the screen. */
#pragma once

#include "render/vector.h"

/* The tangent of half the vertical field of view. */
#define EYE_HALF_FIELD 0.32F

typedef struct Eye {
    vec3s position, right, up, forward;
    float width, height; /* of the screen, in pixels */
    float focal;         /* the pixels that one tile spans at a depth of one */
    float focus_scale;   /* and at the place that it looks at */
    float nearest;
    mat4s view_projection;
    vec4s planes[6];
} Eye;

typedef struct ScreenPoint {
    float x, y;  /* in pixels from the top left */
    float scale; /* the pixels that one tile spans there; 0 behind the eye */
} ScreenPoint;

Eye eye_look(vec3s from, vec3s at, int width, int height);

ScreenPoint eye_project(const Eye *eye, vec3s at);
/* The direction, of length one, through a place on the screen. */
vec3s eye_ray(const Eye *eye, float x, float y);

/* Whether a sphere of `radius` tiles around a projected point touches the screen. */
bool eye_sees(const Eye *eye, ScreenPoint point, float radius);
bool eye_sees_box(const Eye *eye, vec3s low, vec3s high);
