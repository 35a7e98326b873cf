#version 450

// As in render/sprites.h.
const int BLOB = 0, GLOW = 1, RING = 2, BAR = 3, FRAME = 4, PUFF = 5, LINE = 6, PENNANT = 7, CROSS = 8;

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in vec4 style;

layout(location = 0) out vec4 pixel;

// The cover of a band `thickness` wide inside an edge, all in pixels.
float band(float inside, float thickness) {
    return clamp(min(inside, thickness + 1.0 - inside), 0.0, 1.0);
}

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
        pixel *= band((1.0 - outward) * pixels.x, amount * pixels.x);
    } else if (shape == BAR) {
        vec2 inset = (1.0 - abs(place)) * pixels;
        bool filled = place.x < 2.0 * amount - 1.0 && min(inset.x, inset.y) > min(0.35 * pixels.y, 1.0);
        if (!filled) pixel = vec4(0.04, 0.05, 0.06, 0.75);
    } else if (shape == FRAME) {
        vec2 beyond = abs(place) - 0.85;
        float inside = 0.15 - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
        pixel *= band(inside * pixels.x, amount * pixels.x);
    } else if (shape == PUFF) {
        // A ball in three flat tones, lit from the upper left.
        float from_light = distance(place, vec2(-0.3, 0.35));
        pixel.rgb *= 1.12 - 0.12 * step(0.6, from_light) - 0.14 * step(1.05, from_light);
        pixel *= clamp((1.0 - outward) * pixels.x, 0.0, 1.0);
    } else if (shape == LINE) {
        float gap = amount < 0.0 ? 0.0 : step(0.62, fract(place.x - amount));
        pixel *= clamp((1.0 - abs(place.y)) * pixels.y, 0.0, 1.0) * (1.0 - 0.8 * gap);
    } else if (shape == PENNANT) {
        pixel *= clamp((0.5 - 0.5 * place.x - abs(place.y)) * pixels.y, 0.0, 1.0);
    } else if (shape == CROSS) {
        pixel *= 0.45 + 0.55 * clamp((0.2 - abs(abs(place.x) - abs(place.y))) * pixels.x, 0.0, 1.0);
    }
    pixel *= colour.a;
}
