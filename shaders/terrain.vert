#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;

#ifndef CASTING
layout(location = 0) out vec4 world;
layout(location = 1) out vec3 light;
layout(location = 2) out vec4 face;
layout(location = 3) out vec3 paint;
#endif

// The regions overlay draws the same triangles again.
invariant gl_Position;

void main() {
    gl_Position = frame.view_projection * vec4(position.xyz, 1.0);
#ifndef CASTING
    world = vec4(position.xyz, gl_Position.w / frame.focal);
    light = light_on(normal.xyz);
    face = vec4(normal.xyz, position.w);
    paint = colour.rgb;
#endif
}
