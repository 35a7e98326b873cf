#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "model.glsl"
#include "pose.glsl"

void main() {
    mat3x4 rows = pose_of(position.w);
    emit(vec4(position.xyz, 1.0) * rows, vec4(normal.xyz, 0.0) * rows);
}
