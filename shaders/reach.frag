#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

// As Reach in render/scene.h.
layout(binding = 6) uniform sampler2D reach_texture;

void main() {
    ivec2 tile = clamp(ivec2(world.xz), ivec2(0), ivec2(frame.map_size) - 1);
    float reach = texelFetch(reach_texture, tile, 0).r * 255.0;
    // Stripes tell what is cut off by more than its colour.
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 14.0));
    vec4 cut_off = vec4(1.0, 0.2, 0.15, 1.0) * (0.16 + 0.36 * stripe);
    pixel = reach < 0.5 ? vec4(0.0, 0.0, 0.0, 0.6) : reach < 1.5 ? vec4(0.55, 0.85, 1.0, 1.0) * 0.3 : cut_off;
}
