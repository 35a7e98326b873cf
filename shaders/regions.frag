#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

layout(binding = 6) uniform sampler2D regions_texture;

void main() {
    ivec2 tile = clamp(ivec2(world.xz), ivec2(0), ivec2(frame.map_size) - 1);
    float region = texelFetch(regions_texture, tile, 0).r * 255.0;
    // Golden steps round the colour wheel keep nearby numbers far apart.
    vec3 hue = 0.55 + 0.45 * cos(6.2832 * (region * 0.618 + vec3(0.0, 0.33, 0.67)));
    pixel = region < 0.5 ? vec4(0.0, 0.0, 0.0, 0.55) : vec4(hue, 1.0) * 0.5;
}
