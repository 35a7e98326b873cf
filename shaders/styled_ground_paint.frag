#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "styled_splat.glsl"
#include "ground_paint.glsl"
