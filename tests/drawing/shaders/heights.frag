#version 450
#extension GL_GOOGLE_include_directive : require
#include "../../../shaders/frame.glsl"
#include "../../../shaders/surface.glsl"
/* The height, plus one, in whole tiles in red and in 255ths in green; from a tile before the map to a tile past it. */
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 pixel;

void main() {
    float height = surface_height(at.xy * (frame.map_size + 2.0) - 1.0) + 1.0;
    pixel = vec4(floor(height) / 255.0, fract(height), 0.0, 1.0);
}
