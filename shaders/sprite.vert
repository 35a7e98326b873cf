#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "sprite.glsl"

layout(location = 0) in vec4 centre; // w is the shape
layout(location = 1) in vec4 axis_u; // w is the shape's amount
layout(location = 2) in vec3 axis_v;
layout(location = 3) in vec4 paint;

layout(location = 0) out vec4 places; // from -1 to 1, and the same turned by the amount
layout(location = 1) flat out vec4 colour;
layout(location = 2) flat out vec4 style; // shape, amount, and the pixels along each axis

void main() {
    vec2 place = quad_corner(gl_VertexIndex);
    vec2 radii = vec2(length(axis_u.xyz), length(axis_v));
    // A ball stands out from its middle, so the ground does not cut it off there.
    bool ball = int(centre.w) >= GLOW && int(centre.w) <= STAR;
    float nearer = int(centre.w) == STAIN ? 0.08 : 0.3 + (ball ? min(radii.y, 1.5) : 0.0);
    gl_Position = project_nearer(centre.xyz + place.x * axis_u.xyz + place.y * axis_v, nearer);
    float scale = frame.focal / max((frame.view_projection * vec4(centre.xyz, 1.0)).w, 0.01);
    vec2 turn = vec2(cos(6.283 * axis_u.w), sin(6.283 * axis_u.w));
    places = vec4(place, mat2(turn.x, turn.y, -turn.y, turn.x) * place);
    colour = paint;
    style = vec4(centre.w, axis_u.w, radii * scale);
}
