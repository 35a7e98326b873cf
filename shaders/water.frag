#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

void main() {
    vec4 bed = ground_paint(world.xz);
    vec2 at = world.xz;
    float time = frame.seconds;
    float swell = sin(dot(at, vec2(0.9, 0.5)) + 0.7 * time) + sin(dot(at, vec2(-0.4, 1.1)) - 0.5 * time);
    float ripple = sin(dot(at, vec2(0.7, 3.1)) + 1.4 * swell + 1.1 * time) * sin(dot(at, vec2(1.5, -0.6)) - swell);

    // The bed is painted with the water's own colour, so the two meet without an edge.
    vec3 colour = mix(bed.rgb, vec3(0.22, 0.56, 0.70), 0.25 * bed.a) * (1.0 + 0.02 * swell);
    colour += vec3(0.16, 0.16, 0.13) * smoothstep(0.72, 0.9, ripple) * fine_detail();
    float opacity = 0.55 * smoothstep(0.15, 0.8, bed.a);
    pixel = vec4(under_fog(colour, at) * opacity, opacity);
}
