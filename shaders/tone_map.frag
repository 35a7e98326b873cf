#version 450
#extension GL_GOOGLE_include_directive : require
#include "post.glsl"

layout(binding = 7) uniform sampler2D bloom;

const float BLOOM_STRENGTH = 1.8;
// Colours are already display values, so those under the shoulder stay as the low tier shows them.
const float SHOULDER = 0.85;

// Each channel eases toward one by itself, as film does, so that fire goes from orange through yellow to white.
vec3 tone_mapped(vec3 colour) {
    vec3 over = max(colour - SHOULDER, 0.0) / (1.0 - SHOULDER);
    return min(colour, SHOULDER) + (1.0 - SHOULDER) * over / (1.0 + over);
}

void main() {
    vec2 place = place_here();
    pixel = vec4(tone_mapped(textureLod(source, place, 0.0).rgb + BLOOM_STRENGTH * textureLod(bloom, place, 0.0).rgb), 1.0);
}
