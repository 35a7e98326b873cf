#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 place;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in vec4 style;

layout(location = 0) out vec4 pixel;

void main() {
    float radius = style.z;
    float ramp = style.w;
    float inside; // in pixels
    if (ramp > 0.0) {
        inside = (textureLod(font_texture, place.zw / vec2(textureSize(font_texture, 0)), 0.0).r - 0.5) * ramp;
    } else {
        vec2 beyond = abs(place.xy) - style.xy + radius;
        inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    }
    pixel = vec4(colour.rgb, 1.0) * colour.a * clamp(inside + 0.55, 0.0, 1.0);
}
