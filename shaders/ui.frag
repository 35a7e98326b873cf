#version 450

// As UiImage has them.
const float BOX = 0.0, FONT = 1.0, MINIMAP = 2.0;
layout(binding = 1) uniform sampler2D font_texture;
layout(binding = 2) uniform sampler2D minimap_texture;
layout(binding = 3) uniform sampler2D icons_texture;

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 margins;
layout(location = 2) in vec4 colour;
layout(location = 3) flat in vec4 style;
layout(location = 4) flat in vec2 reach;

layout(location = 0) out vec4 pixel;

vec4 read(sampler2D image) {
    return textureLod(image, place.zw / vec2(textureSize(image, 0)), 0.0);
}

void main() {
    float corner = style.x;
    float ramp = max(style.y, 0.001);
    float stroke = style.z;
    vec4 paint = clamp(colour, 0.0, 1.0);
    if (style.w == BOX) {
        vec2 beyond = abs(place.xy) - reach + corner;
        float inside = corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
        float cover = clamp(inside / ramp + 0.5, 0.0, 1.0);
        if (stroke > 0.0) cover -= clamp((inside - stroke) / ramp + 0.5, 0.0, 1.0);
        paint.a *= cover;
    } else if (style.w == FONT) {
        paint.a *= clamp((read(font_texture).r - 0.5) * ramp + stroke + 0.55, 0.0, 1.0);
    } else if (style.w == MINIMAP) {
        paint *= read(minimap_texture);
    } else {
        paint *= read(icons_texture);
    }
    vec2 margin = min(margins.xy, margins.zw);
    pixel = vec4(paint.rgb, 1.0) * paint.a * step(0.0, min(margin.x, margin.y));
}
