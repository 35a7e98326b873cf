#version 450
#extension GL_GOOGLE_include_directive : require
#include "post.glsl"

layout(binding = 7) uniform sampler2D bloom;

const float BLOOM_STRENGTH = 2.2;
// Colours are already display values, so those under the shoulder stay as the low tier shows them.
const float SHOULDER = 0.85;

// Over the shoulder the brightest channel eases toward one and takes the others with it, so that a hue holds where
// clipping would shift it. Only what is far too bright pales.
vec3 tone_mapped(vec3 colour) {
    float peak = peak_of(colour);
    if (peak <= SHOULDER) return colour;
    float eased = 1.0 - (1.0 - SHOULDER) * exp((SHOULDER - peak) / (1.0 - SHOULDER));
    float excess = peak - eased;
    return mix(colour * (eased / peak), vec3(eased), excess / (excess + 1.2));
}

void main() {
    vec2 place = place_here();
    pixel = vec4(tone_mapped(textureLod(source, place, 0.0).rgb + BLOOM_STRENGTH * textureLod(bloom, place, 0.0).rgb), 1.0);
}
