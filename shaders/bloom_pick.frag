#version 450
#extension GL_GOOGLE_include_directive : require
#include "post.glsl"

// White paint in full sun stays under the threshold. The limit keeps a heap of flashes from blinding.
const float THRESHOLD = 1.08, LIMIT = 2.5;

vec3 excess(vec3 colour) {
    float peak = max(colour.r, max(colour.g, colour.b));
    return peak > THRESHOLD ? max(colour, 0.0) * (min(peak, LIMIT) - THRESHOLD) / peak : vec3(0.0);
}

// What is brighter than white, at a quarter of the size. Four filtered samples cover sixteen texels.
void main() {
    pixel = vec4(0.25 * (excess(source_at(-1.0, -1.0)) + excess(source_at(1.0, -1.0)) + excess(source_at(-1.0, 1.0)) +
                         excess(source_at(1.0, 1.0))), 1.0);
}
