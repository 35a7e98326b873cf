#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "cliff.glsl"
#include "looks.glsl"

// A cliff with a game's own colour or texture. Each facet takes the texture along the axis that it faces most.
void main() {
    // The brightness of the built-in rock, whose facets' shades are kept.
    const float USUAL = 0.59;
    vec3 facing = abs(face.xyz);
    vec2 place = facing.y > max(facing.x, facing.z) ? world.xz : vec2(facing.x > facing.z ? world.z : world.x, -world.y);
    bool textured = look_pattern(CLIFFS) == TEXTURED;
    vec3 rock = textured ? look_texture(CLIFFS, place, world.w, 0.0) : look_mean(CLIFFS).rgb * strata();
    emit(rock * brightness(paint) / USUAL);
}
