#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec2 place;

layout(location = 0) out vec4 pixel;

// A flat shadow paints the ground again rather than darken it, so shadows that overlap are no darker than one.
void main() {
    pixel = vec4(under_fog(ground_paint(place).rgb * vec3(0.62, 0.68, 0.8), place), 1.0);
}
