#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "splat.glsl"
#include "ground.glsl"
