#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

// One picture of the ground into another of its size, before a part of that is painted anew.
void main() {
    pixel = texelFetch(ground_texture, ivec2(gl_FragCoord.xy), 0);
}
