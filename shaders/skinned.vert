#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "textured.glsl"
#include "pose.glsl"

layout(location = 10) in vec4 joints;  // over 255
layout(location = 11) in vec4 weights;

void main() {
    vec4 joint = joints * 255.0 + 0.5;
    mat3x4 rows = pose_of(joint.x) * weights.x + pose_of(joint.y) * weights.y + pose_of(joint.z) * weights.z +
                  pose_of(joint.w) * weights.w;
    emit(vec4(position.xyz, 1.0) * rows, vec4(normal.xyz, 0.0) * rows);
}
