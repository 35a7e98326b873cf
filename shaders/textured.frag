#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 6) uniform sampler2D atlas;

layout(location = 0) in vec4 on_patch;
layout(location = 1) flat in vec4 box;
#ifndef CASTING
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 cover;
layout(location = 4) in vec4 world;
layout(location = 5) in vec4 outward;
layout(location = 6) flat in vec3 team_colour;

layout(location = 0) out vec4 pixel;
#endif

// As Wrap in asset/texture.h, and MODEL_MASK_CUTOFF in asset/model.h.
const int REPEAT = 0, MIRROR = 2, WRAP_COUNT = 3;
const float MASK_CUTOFF = 0.5;
// As in render/units/instancing.c.
const float TEAM_SHARE = 0.87;

float wrapped(float place, int wrap) {
    return wrap == REPEAT ? fract(place) : wrap == MIRROR ? abs(mod(place + 1.0, 2.0) - 1.0) : place;
}

// A sample keeps a pixel's width from the patch's edge, so that no mipmap brings in a neighbour.
vec4 patch_texel() {
    bool layered = on_patch.z < -0.5;
    int wraps = int(abs(on_patch.z) + (layered ? -0.5 : 0.5));
    vec2 place = vec2(wrapped(on_patch.x, wraps % WRAP_COUNT), wrapped(on_patch.y, wraps / WRAP_COUNT));
    vec2 size = vec2(textureSize(atlas, 0));
    vec2 across = dFdx(on_patch.xy) * box.zw;
    vec2 down = dFdy(on_patch.xy) * box.zw;
    float footprint = min(max(length(across), length(down)), 0.25 * min(box.z, box.w));
    vec2 margin = min(vec2(max(footprint, 0.5)), 0.5 * box.zw);
    vec2 at = box.xy + clamp(place * box.zw, margin, box.zw - margin);
    float level = log2(max(footprint, 1.0));
    vec4 texel = box.z > 0.0 ? textureLod(atlas, at / size, level) : vec4(1.0);
#ifndef CASTING
    // A texture's team layer lies right under it.
    if (layered) {
        vec4 layer = textureLod(atlas, (at + vec2(0.0, box.w)) / size, level);
        texel.rgb = texel.rgb * (1.0 - layer.a) + layer.rgb * mix(vec3(1.0), team_colour, TEAM_SHARE) * texel.a;
    }
#endif
    return texel;
}

void main() {
    vec4 texel = patch_texel();
    if (texel.a < MASK_CUTOFF || (!gl_FrontFacing && on_patch.w < 0.5)) discard;
#ifndef CASTING
    vec3 facing = normalize(gl_FrontFacing ? outward.xyz : -outward.xyz);
    vec3 sun = sun_on(facing);
#ifdef DETAILED
    sun *= sun_reach(world.xyz, facing);
#endif
    vec3 base = colour.rgb * texel.rgb / texel.a * (1.0 - cover.a) + cover.rgb;
    vec3 lit = base * mix((sky_on(facing) + sun) * outward.w, vec3(1.0), colour.a);
    pixel = vec4(world.w > 0.0 ? lit : under_fog(lit, world.xz), 1.0) * (1.0 - world.w);
#endif
}
