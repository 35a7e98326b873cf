#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 position; // w is the way down from a cliff's top
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;

layout(location = 0) out vec4 world;
layout(location = 1) out vec4 light; // w is the tiles that a pixel spans
layout(location = 2) out vec3 face;  // a cliff's direction, and its tone

// The regions overlay draws the same triangles again.
invariant gl_Position;

void main() {
    gl_Position = frame.view_projection * vec4(position.xyz, 1.0);
    world = position;
    light = vec4(light_on(normal.xyz), gl_Position.w / frame.focal);
    face = vec3(normal.xz, paint.r);
}
