// What the shaders of the world share: its textures, its light and its fog.
#include "uniforms.glsl"

layout(binding = 1) uniform sampler2D fog_texture;
layout(binding = 2) uniform sampler2D ground_texture;
layout(binding = 3) uniform sampler2D surface_texture;
layout(binding = 4) uniform sampler2D pose_texture;
#ifdef DETAILED
layout(binding = 5) uniform sampler2DShadow shadow_map;
#endif

// From below comes what the ground throws back, which is dimmer and warmer.
vec3 sky_on(vec3 normal) {
    return frame.skylight * mix(vec3(0.80, 0.70, 0.66), vec3(1.0), normal.y * 0.5 + 0.5);
}

vec3 sun_on(vec3 normal) {
    return frame.sunlight * max(dot(normal, frame.sun), 0.0);
}

// The light with no shadow. About one on level ground.
vec3 light_on(vec3 normal) {
    return sky_on(normal) + sun_on(normal);
}

#ifdef DETAILED
// The share of the sun that reaches a point of a surface. Four filtered comparisons cover three texels each way.
float sun_reach(vec3 at, vec3 normal) {
    vec3 clip = (frame.shadow_projection * vec4(at + (normal + 0.5 * frame.sun) * (1.5 * frame.shadow_texel), 1.0)).xyz;
    vec3 place = vec3(clip.xy * 0.5 + 0.5, clip.z);
    vec2 spread = vec2(0.75, -0.75) / float(textureSize(shadow_map, 0).x);
    float lit = textureLod(shadow_map, place + vec3(spread.xx, 0.0), 0.0) + textureLod(shadow_map, place + vec3(spread.xy, 0.0), 0.0) +
                textureLod(shadow_map, place + vec3(spread.yx, 0.0), 0.0) + textureLod(shadow_map, place + vec3(spread.yy, 0.0), 0.0);
    return mix(0.25 * lit, 1.0, smoothstep(0.93, 1.0, max(abs(clip.x), abs(clip.y))));
}
#endif

// The fog of war dims to about a third, and cools, so that the land can always be read.
vec3 under_fog(vec3 colour, vec2 place) {
    vec2 states = textureLod(fog_texture, place / frame.map_size, 0.0).rg;
    vec3 dimmed = mix(colour, vec3(dot(colour, vec3(0.3, 0.55, 0.15))), 0.15) * vec3(0.33, 0.36, 0.42) + vec3(0.02, 0.03, 0.05);
    return mix(dimmed, colour, mix(states.r, states.g, frame.fog_blend));
}

vec4 ground_paint(vec2 place) {
    return textureLod(ground_texture, place / frame.map_size, 0.0);
}

// At the same place on the screen, but `distance` tiles nearer, to win the depth test against what it lies on.
vec4 project_nearer(vec3 at, float distance) {
    return frame.view_projection * vec4(at + normalize(frame.eye - at) * distance, 1.0);
}
