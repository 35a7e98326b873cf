#include "render/shadow_map.h"

#include <cglm/clipspace/ortho_rh_zo.h>

/* In tiles: over the highest ground, and under the lowest. */
static const float HEADROOM = 5, FOOTROOM = 1;
/* A low eye sees far, and shadows out there would blur those nearby. In multiples of the distance to its focus. */
static const float FARTHEST_SHADOW = 2.5F;

static void seen_ground(const Eye *eye, const Surface *surface, vec3s corners[8]) {
    const Terrain *terrain = surface->terrain;
    vec3s far_corner = vector((float)terrain->width, INFINITY, (float)terrain->depth);
    vec3s low = far_corner;
    vec3s high = vector(0, -INFINITY, 0);
    for (int i = 0; i < 8; i++) {
        corners[i] = eye_corner_at(eye, i, i & 4 ? surface->highest + HEADROOM : -FOOTROOM,
                                   FARTHEST_SHADOW * eye->focal / eye->focus_scale);
        low = glms_vec3_minv(low, corners[i]);
        high = glms_vec3_maxv(high, corners[i]);
    }
    /* Where most of the view is off the map, the part that is on it makes the smaller box. */
    vec3s whole = glms_vec3_sub(high, low);
    low = glms_vec3_maxv(low, vector(0, -INFINITY, 0));
    high = glms_vec3_minv(high, far_corner);
    if ((high.x - low.x) * (high.z - low.z) > whole.x * whole.z / 2) return;
    for (int i = 0; i < 8; i++)
        corners[i] = vector(i & 1 ? high.x : low.x, i & 4 ? high.y : low.y, i & 2 ? high.z : low.z);
}

ShadowFit shadow_fit(const Eye *eye, const Surface *surface, vec3s sun) {
    enum { STEPS_TO_DOUBLE = 4 };
    mat4s turn = glms_lookat(sun, glms_vec3_zero(), vector(0, 1, 0));
    vec3s corners[8];
    seen_ground(eye, surface, corners);
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        vec3s at = glms_mat4_mulv3(turn, corners[i], 1);
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    /* With room for the rim in which shadows fade. */
    float needed = 1.08F * glm_max(glm_max(high.x - low.x, high.y - low.y), 1);
    float side = exp2f(ceilf(STEPS_TO_DOUBLE * log2f(needed)) / STEPS_TO_DOUBLE);
    ShadowFit fit = {.texel = side / SHADOW_MAP_SIDE};
    float left = fit.texel * roundf((low.x + high.x - side) / 2 / fit.texel);
    float bottom = fit.texel * roundf((low.y + high.y - side) / 2 / fit.texel);
    /* What stands between the sun and the view casts into it. */
    float toward_sun = (surface->highest + HEADROOM + FOOTROOM) / sun.y;
    glm_ortho_rh_zo(left, left + side, bottom, bottom + side, -high.z - toward_sun, 1 - low.z, fit.projection.raw);
    fit.projection = glms_mat4_mul(fit.projection, turn);
    return fit;
}
