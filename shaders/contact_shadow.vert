#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

// As in render/units/contact_shadows.h.
const float LEAST_PIXELS = 2.5;
// In the unit's radii, and the share of the light that is lost under its middle.
const float REACH = 1.55, DARKNESS = 0.55;

layout(location = 0) in vec4 disc; // its middle and the unit's radius
layout(location = 1) in vec2 slope;

layout(location = 0) out vec3 place; // from -1 to 1, and its darkness

void main() {
    vec2 corner = quad_corner(gl_VertexIndex);
    vec2 across = corner * REACH * disc.w;
    gl_Position = project_nearer(disc.xyz + vec3(across.x, dot(across, slope), across.y), 0.12);
    float pixels = disc.w * frame.focal / (frame.view_projection * vec4(disc.xyz, 1.0)).w;
    place = vec3(corner, DARKNESS * smoothstep(LEAST_PIXELS, 1.6 * LEAST_PIXELS, pixels));
}
