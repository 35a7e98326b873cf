#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "cliff.glsl"

void main() {
    emit(paint * strata());
}
