#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "materials.glsl"

// The low tier's picture of the ground. Its reader multiplies it by the light with no shadow.
void main() {
    vec2 shares = baked_light(world.xz);
    vec3 shade = light_with(face.xyz, shares.r, shares.g) / max(light_on(face.xyz), 0.01);
    pixel = vec4(ground_colour(world.xyz, features_at(world.xz), 0.8 * fwidth(world.x)) * shade, 1.0);
}
