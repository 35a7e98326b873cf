#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 centre; // w is the shape
layout(location = 1) in vec4 axis_u; // w is the shape's amount
layout(location = 2) in vec3 axis_v;
layout(location = 3) in vec4 paint;

layout(location = 0) out vec2 place;
layout(location = 1) flat out vec4 colour;
layout(location = 2) flat out vec4 style; // shape, amount, and the pixels along each axis

void main() {
    place = quad_corner(gl_VertexIndex);
    gl_Position = project_nearer(centre.xyz + place.x * axis_u.xyz + place.y * axis_v, 0.3);
    float scale = frame.focal / max((frame.view_projection * vec4(centre.xyz, 1.0)).w, 0.01);
    colour = paint;
    style = vec4(centre.w, axis_u.w, vec2(length(axis_u.xyz), length(axis_v)) * scale);
}
