#version 450
#extension GL_GOOGLE_include_directive : require
// Flies one voxel of a burst: it is thrown, lands, bounces once, lies flat and shrinks away.
#include "frame.glsl"
#include "surface.glsl"

layout(binding = 6) uniform sampler2D voxel_texture;

// The rest is a DebrisChunk of render/effects/debris.h.
layout(location = 0) in vec4 corner;    // its place on a face, the face's axis, and which of the chunk's cubes it is
layout(location = 1) in vec4 placement; // w is the heading
layout(location = 2) in vec4 chunk;     // first, count, radius, side
layout(location = 3) in vec4 timing;    // age, lasts, over, seed
layout(location = 4) in vec4 blast;     // spread, rise, height, built
layout(location = 5) in vec4 team;
layout(location = 6) in vec4 ember;

#ifndef CASTING
layout(location = 0) flat out vec3 colour;
#endif

// As in render/effects/debris.c.
const int VOXELS_PER_ROW = 2048;
// In tiles and seconds.
const float GRAVITY = 20.0;
// The share of its speed that a bounce keeps, and the share of its way that is left by then.
const float BOUNCE = 0.3, SKID = 0.16;
const float QUARTER_TURN = 1.5707963;

// Four numbers from 0 to 1.
vec4 luck_of(uint seed) {
    seed = (seed ^ seed >> 15) * 0x2c1b3c6du;
    seed = (seed ^ seed >> 13) * 0x297a2d39u;
    seed ^= seed >> 16;
    return vec4(uvec4(seed, seed >> 8, seed >> 16, seed >> 24) & 255u) / 255.0;
}

mat2 turn(float angle) {
    float sine = sin(angle);
    float cosine = cos(angle);
    return mat2(cosine, -sine, sine, cosine);
}

// A cube ends after whole quarter turns about its level axes, and so lies flat.
mat3 tumble(vec4 luck, float progress) {
    vec2 angles = floor(luck.xy * 11.0 - 5.0) * QUARTER_TURN * progress;
    mat2 x = turn(angles.x);
    mat2 z = turn(angles.y);
    mat2 y = turn(placement.w + (luck.z - 0.5) * 5.0 * progress);
    return mat3(y[0].x, 0.0, y[0].y, 0.0, 1.0, 0.0, y[1].x, 0.0, y[1].y) * mat3(1.0, 0.0, 0.0, 0.0, x[0], 0.0, x[1]) *
           mat3(z[0], 0.0, z[1], 0.0, 0.0, 0.0, 1.0);
}

// The middle of the cube's underside, and in w how far it is toward rest.
vec4 fly(vec3 offset, vec4 luck, float age) {
    vec3 start = placement.xyz + offset - vec3(0.0, 0.5 * chunk.w, 0.0);
    float high = offset.y / blast.z;
    float climb = blast.y * (0.05 + luck.z * luck.z) * (0.45 + 0.55 * high);
    vec2 outward = 0.6 * offset.xz / chunk.z + 0.55 * turn(luck.x * 4.0 * QUARTER_TURN)[0];
    vec2 way = outward * blast.x * (0.15 + 0.85 * luck.y);
    vec2 end = clamp(start.xz + way, vec2(0.1), frame.map_size - 0.1);
    float floor_height = surface_height(end);
    // A cliff that a cube cannot clear throws it back.
    if (floor_height > start.y + 0.5 * climb) {
        end = placement.xz - 0.15 * way;
        floor_height = surface_height(end);
    }

    float launch = sqrt(2.0 * GRAVITY * climb);
    float impact = sqrt(max(launch * launch + 2.0 * GRAVITY * (start.y - floor_height), 0.01));
    float landing = (launch + impact) / GRAVITY;
    float hop = 2.0 * BOUNCE * impact / GRAVITY;
    float since = min(age - landing, hop);
    float height = since < 0.0 ? start.y + (launch - 0.5 * GRAVITY * age) * age
                               : floor_height + 0.5 * GRAVITY * (hop - since) * since;
    float flown = min(age / landing, 1.0);
    float skid = clamp((age - landing) / (1.5 * hop), 0.0, 1.0);
    float progress = (1.0 - SKID) * flown * (1.45 - 0.45 * flown) + SKID * skid * (2.0 - skid);
    vec2 place = mix(start.xz, end, progress);
    return vec4(place.x, max(height, surface_height(place)), place.y, progress);
}

#ifndef CASTING
vec3 lit(vec4 voxel, vec4 luck, float age, vec3 at, vec3 normal) {
    uint bits = uint(abs(voxel.w));
    vec3 base = vec3(uvec3(bits >> 16, bits >> 8, bits) & 255u) / 255.0 * (voxel.w < 0.0 ? team.rgb : vec3(1.0));
    bool burns = luck.w < ember.a;
    float heat = burns ? 1.0 - smoothstep(0.3, 1.2 + luck.x, age) : 0.0;
    base *= burns ? 0.3 : 1.06 - 0.2 * luck.y * min(2.0 * age, 1.0);
#ifdef DETAILED
    vec3 light = sky_on(normal) + sun_on(normal) * sun_reach(at + frame.sun * chunk.w, normal);
#else
    vec3 light = light_on(normal);
#endif
    vec3 glow = ember.rgb * (0.9 + 0.15 * normal.y) + 0.35 * heat * heat * luck.z;
    return under_fog(mix(base * light, glow, heat), at.xz);
}
#endif

void main() {
    int index = int(chunk.x + min(corner.w, chunk.y - 1.0));
    vec4 voxel = texelFetch(voxel_texture, ivec2(index % VOXELS_PER_ROW, index / VOXELS_PER_ROW), 0);
    uint seed = uint(index) * 0x9e3779b1u + uint(timing.w * 65535.0);
    vec4 luck = luck_of(seed);
    vec4 more_luck = luck_of(~seed);

    vec3 offset = voxel.xyz * chunk.z;
    offset.xz = turn(placement.w) * offset.xz;
    // The top goes first.
    float age = max(timing.x - timing.z * luck.w * clamp(1.0 - offset.y / blast.z, 0.0, 1.0), 0.0);
    vec4 flight = fly(offset, luck, age);

    // Cubes part as they fly, so that a coarse one does not look bigger than what it came from.
    float life = timing.y * (0.55 + 0.45 * more_luck.z);
    float side = chunk.w * mix(1.0, 0.6 + 0.4 * more_luck.x, min(4.0 * age, 1.0)) * (1.0 - smoothstep(0.72 * life, life, age));
    if (corner.w >= chunk.y || offset.y > blast.w + chunk.w) side = 0.0;
    vec3 middle = flight.xyz + vec3(0.0, 0.5 * side, 0.0);

    mat3 turned = tumble(more_luck, flight.w);
#ifdef CASTING
    vec3 shown = step(0.0, frame.sun * turned) * 2.0 - 1.0;
#else
    vec3 shown = step(0.0, (frame.eye - middle) * turned) * 2.0 - 1.0;
#endif
    vec3 axis = vec3(equal(vec3(corner.z), vec3(0.0, 1.0, 2.0)));
    vec3 normal = turned * (axis * shown);
    vec3 across = turned * (axis.yzx * corner.x + axis.zxy * corner.y);
    gl_Position = frame.view_projection * vec4(middle + 0.5 * side * (normal + across), 1.0);
#ifndef CASTING
    colour = lit(voxel, more_luck, age, middle, normal);
#endif
}
