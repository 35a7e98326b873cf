#version 450
#extension GL_GOOGLE_include_directive : require
#include "ui.glsl"

// As UiImage has them.
const float BOX = 0.0, FONT = 1.0, MINIMAP = 2.0;
layout(binding = 1) uniform sampler2D font_texture;
layout(binding = 2) uniform sampler2D minimap_texture;
layout(binding = 3) uniform sampler2D icons_texture;

vec4 read(sampler2D image) {
    return textureLod(image, place.zw / vec2(textureSize(image, 0)), 0.0);
}

float glyph_cover() {
    return clamp((read(font_texture).r - 0.5) * max(style.y, 0.001) + style.z + 0.55, 0.0, 1.0);
}

void main() {
    if (style.w <= FONT)
        paint_with(vec4(vec3(1.0), style.w == BOX ? box_cover() : glyph_cover()));
    else
        paint_with(style.w == MINIMAP ? read(minimap_texture) : read(icons_texture));
}
