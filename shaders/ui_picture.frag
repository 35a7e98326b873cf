#version 450
#extension GL_GOOGLE_include_directive : require
#include "ui.glsl"

// One of the game's pictures, with premultiplied alpha.
layout(binding = 4) uniform sampler2D picture_texture;

void main() {
    vec4 texel = textureLod(picture_texture, place.zw / vec2(textureSize(picture_texture, 0)), 0.0);
    paint_with(vec4(texel.rgb / max(texel.a, 0.001), texel.a * box_cover()));
}
