#version 450

// As in render/sprites.h.
const int BLOB = 0, GLOW = 1, RING = 2, BAR = 3;

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in vec4 style;

layout(location = 0) out vec4 pixel;

void main() {
    int shape = int(style.x);
    float amount = style.y;
    vec2 pixels = style.zw;
    float outward = length(place);

    pixel = vec4(colour.rgb, 1.0);
    if (shape == BLOB) {
        pixel *= 1.0 - smoothstep(0.35, 1.0, outward);
    } else if (shape == GLOW) {
        // White at the heart, and partly added light.
        float heat = max(1.0 - outward, 0.0);
        pixel = vec4(colour.rgb + heat * heat, 0.7) * min(2.2 * heat, 1.0);
    } else if (shape == RING) {
        float from_edges = min(1.0 - outward, outward - (1.0 - amount) + 1.0 / pixels.x);
        pixel *= clamp(from_edges * pixels.x, 0.0, 1.0);
    } else if (shape == BAR) {
        vec2 inset = (1.0 - abs(place)) * pixels;
        bool filled = place.x < 2.0 * amount - 1.0 && min(inset.x, inset.y) > 0.5;
        if (!filled) pixel = vec4(0.04, 0.05, 0.06, 0.75);
    }
    pixel *= colour.a;
}
