#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

#ifndef CASTING
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 pixel;
#endif
#ifdef DETAILED
layout(location = 1) in vec3 sunlit;
layout(location = 2) in vec3 world;
layout(location = 3) in vec3 outward;
#endif

void main() {
#if defined(DETAILED)
    pixel = vec4(colour.rgb + sunlit * sun_reach(world, outward), colour.a);
#elif !defined(CASTING)
    pixel = colour;
#endif
}
