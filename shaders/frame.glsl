// What the shaders of the world share: its textures, its light and its fog.
#include "uniforms.glsl"

layout(binding = 1) uniform sampler2D fog_texture;
layout(binding = 2) uniform sampler2D ground_texture;
layout(binding = 3) uniform sampler2D regions_texture;
layout(binding = 4) uniform sampler2D pose_texture;

// Toward the sun. The baked shadows in render/ground_light.c agree with it.
const vec3 SUN = vec3(-0.638, 0.701, 0.319);

// About one on level ground.
vec3 light_on(vec3 normal) {
    vec3 sky = mix(vec3(0.46, 0.45, 0.50), vec3(0.62, 0.66, 0.74), normal.y * 0.5 + 0.5);
    return sky + vec3(0.58, 0.50, 0.34) * max(dot(normal, SUN), 0.0);
}

// Dims to about a third, and cools, so that the land can always be read.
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
