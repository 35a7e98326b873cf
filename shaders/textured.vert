#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "textured.glsl"

void main() {
    emit(position.xyz, normal.xyz);
}
