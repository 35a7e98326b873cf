#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "model.glsl"

// The rest pose, which costs a software rasteriser much less than posed.vert does.
void main() {
    emit(position.xyz, normal.xyz);
}
