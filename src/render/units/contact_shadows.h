/* Contact shadows: a soft dark disc on the ground under each unit, where it hides the sky. They add up, so the floor of
 * a crowd is dark and its units stand out. The low tier has none. */
#pragma once

#include "render/pass.h"

/* Under this radius on the screen, in pixels, a unit has none. As in shaders/contact_shadow.vert, which fades it. */
#define CONTACT_SHADOW_LEAST_PIXELS 2.5F

typedef struct ContactShadow {
    vec3s at;
    float radius; /* the unit's */
    vec2s slope;  /* of the ground */
} ContactShadow;

/* After the ground, and before what blends. `shadows` holds ContactShadows. */
void contact_shadows_draw(const Pass *pass, GpuSlice shadows);
