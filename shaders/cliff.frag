#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

void main() {
    float along = world.x + world.z;
    float band = fract(world.y * 1.33 + 0.1 * sin(along * 1.3));
    vec3 rock = mix(vec3(0.58, 0.47, 0.38), vec3(0.68, 0.57, 0.45), 0.6 * step(0.5, band) + 0.4 * face.z);
    rock *= 1.0 - 0.09 * min(world.w, 3.0);

    // The ground above hangs over the brink.
    float lip = 0.1 + 0.08 * abs(fract(along * 1.5) - 0.5);
    vec3 turf = ground_paint(world.xz - 0.2 * face.xy).rgb * 0.9;
    pixel = vec4(under_fog(mix(turf, rock, step(lip, world.w)) * light.rgb, world.xz), 1.0);
}
