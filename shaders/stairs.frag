#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "noise.glsl"

// Stone steps, painted on a plain slope so that wheels roll up it. `paint` is from add_stairs in render/terrain/terrain_mesh.c.
void main() {
    const float STEPS_PER_TILE = 3.0, RISER = 0.36, KERB = 0.24;
    vec2 place = paint.r > 0.5 ? world.xz : world.zx; // along the way, and across it
    bool flight = face.y < 0.95;
    float downhill = flight ? sign(face.x + face.z) : 1.0;
    float climbed = -downhill * place.x * (flight ? STEPS_PER_TILE : 1.5);
    float blur = world.w * STEPS_PER_TILE;
    float clear = legible(0.6, world.w);

    // From the foot of a riser at 0 to the back of its tread at 1.
    float within = fract(climbed);
    float off_riser = abs(fract(climbed + 0.5 - RISER / 2.0) - 0.5);
    float riser = flight ? mix(RISER, edge(RISER / 2.0 - off_riser, 0.6 * blur), clear) : 0.0;
    float across = place.y * 1.1 + 7.0 * white_noise(vec2(floor(climbed), 3.0)).x;
    vec3 stone = frame.stairs.rgb * (1.0 + 0.13 * clear * (white_noise(floor(vec2(climbed, across))).x - 0.5));
    float joint = min(0.5 - abs(fract(across) - 0.5), flight ? 1.0 : 0.7 * (0.5 - abs(within - 0.5)));
    stone *= 1.0 - 0.2 * edge(0.02 - joint, world.w) * legible(0.2, world.w);
    if (flight) stone *= 1.0 + 0.2 * clear * (0.72 - within) * (1.0 - riser);
    stone *= mix(vec3(1.0), vec3(0.68, 0.63, 0.61), riser);

    float inside = min(fract(place.y) + 1.0 - paint.g, 2.0 - fract(place.y) - paint.b);
    float kerb = edge(KERB - inside, 0.6 * world.w);
    stone = mix(stone * (0.72 + 0.28 * smoothstep(KERB, KERB + 0.16, inside)), 1.02 * frame.stairs.rgb, kerb);

    vec3 normal = normalize(mix(mix(UP, face.xyz, 0.3 * riser), face.xyz, kerb));
    vec3 lit = light_with(normal, sun_here(face.xyz), 0.5 + 0.5 * baked_light(world.xz).g);
    pixel = vec4(under_fog(stone * lit, world.xz), 1.0);
}
