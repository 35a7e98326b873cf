#version 450
#extension GL_GOOGLE_include_directive : require
#include "sprite.glsl"

layout(location = 0) in vec4 places;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in vec4 style;

layout(location = 0) out vec4 pixel;

const vec3 INK = vec3(0.04, 0.05, 0.06);

float cover(float pixels_inside) {
    return clamp(pixels_inside, 0.0, 1.0);
}

// A band `thickness` wide inside an edge, with a dark line round it that parts it from pale ground. All in pixels.
vec4 band(float inside, float thickness) {
    float depth = min(inside - 1.0, thickness + 2.0 - inside);
    return mix(vec4(INK, 1.0) * 0.3 * cover(depth + 1.0), vec4(colour.rgb, 1.0), cover(depth));
}

vec4 mark(int shape, vec2 place, float amount, vec2 pixels) {
    vec4 solid = vec4(colour.rgb, 1.0);
    if (shape == RING) return band((1.0 - length(place)) * pixels.x, amount * pixels.x);
    if (shape == BAR) {
        vec2 inset = (1.0 - abs(place)) * pixels;
        float rim = min(0.35 * pixels.y, 1.0);
        bool filled = (place.x + 1.0) * pixels.x < rim + max(2.0 * amount * (pixels.x - rim), 1.0) && min(inset.x, inset.y) > rim;
        return filled ? vec4(colour.rgb * (0.92 + 0.14 * place.y), 1.0) : vec4(INK, 0.75);
    }
    if (shape == FRAME) {
        float corner = 0.15 * min(pixels.x, pixels.y);
        vec2 beyond = (abs(place) - 1.0) * pixels + corner;
        return band(corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0), amount * pixels.x);
    }
    if (shape == LINE) {
        float gap = amount < 0.0 ? 0.0 : step(0.62, fract(place.x - amount));
        return solid * cover((1.0 - abs(place.y)) * pixels.y) * (1.0 - 0.8 * gap);
    }
    if (shape == PENNANT) return solid * cover((0.5 - 0.5 * place.x - abs(place.y)) * pixels.y);
    if (shape == CROSS) return solid * (0.45 + 0.55 * cover((0.2 - abs(abs(place.x) - abs(place.y))) * pixels.x));
    return solid;
}

// The upper tiers have room for light that is brighter than white, and make it bloom.
#ifdef DETAILED
const float OVERBRIGHT = 1.3;
#else
const float OVERBRIGHT = 0.0;
#endif

// White at the heart, and partly added light. `heat` is 1 there and 0 at the edge.
vec4 light(float heat, float edge) {
    heat = max(heat, 0.0);
    return vec4(colour.rgb * (1.0 + OVERBRIGHT * min(heat, 1.0)) + 0.6 * heat * heat * heat, 0.88) * min(edge * heat, 1.0);
}

// How far inside a ring of five lumps a place is.
float lumps(vec2 turned, float outward) {
    float cosine = turned.x / max(outward, 0.01);
    float square = cosine * cosine;
    float five_fold = cosine * (5.0 + square * (16.0 * square - 20.0));
    return 0.8 + 0.12 * sqrt(max(1.0 + five_fold, 0.0)) + 0.03 * turned.y - outward;
}

vec4 particle(int shape, vec2 place, vec2 turned, vec2 pixels) {
    float outward = length(place);
    if (shape == GLOW) {
        float heat = max(1.0 - outward, 0.0);
        return light(heat, 2.6 * heat);
    }
    if (shape == PUFF) {
        // A cloud in three flat tones, lit from the upper left.
        float inside = lumps(turned, outward);
        float lit = inside + outward - distance(place, vec2(-0.25, 0.35));
        float tone = 0.84 + 0.14 * cover(lit * pixels.x) + 0.13 * cover((lit - 0.42) * pixels.x);
        return vec4(colour.rgb * tone, 1.0) * cover(inside * pixels.x);
    }
    if (shape == STAR) {
        vec2 roots = sqrt(abs(turned));
        return light(min(2.2 * (1.02 - roots.x - roots.y), 1.0) * cover(8.0 - 8.0 * outward), min(pixels.x, 12.0));
    }
    if (shape == FLAME) {
        float along = 0.5 + 0.5 * place.x;
        return light(2.5 * sqrt(max(along, 0.0)) * (1.0 - along) - abs(place.y), 4.0);
    }
    if (shape == BEAM) return light(1.0 - abs(place.y), 2.5);
    if (shape == WAVE) return vec4(colour.rgb, 1.0) * cover((1.0 - outward) * pixels.x) * (0.4 * smoothstep(0.5, 1.0, outward) + 0.6 * cover((outward - 0.93) * pixels.x + 1.0));
    return vec4(colour.rgb, 1.0) * smoothstep(0.0, 0.5, 0.9 - outward + 0.1 * turned.x * (4.0 * turned.y * turned.y - 1.0) + 0.06 * turned.y);
}

void main() {
    int shape = int(style.x);
    pixel = shape < GLOW ? mark(shape, places.xy, style.y, style.zw) : particle(shape, places.xy, places.zw, style.zw);
    pixel *= colour.a;
}
