#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "model.glsl"

// As in render/gpu_models.c.
const int POSES_PER_ROW = 512;

void main() {
    int pose = int(shape.z + position.w);
    ivec2 texel = ivec2(pose % POSES_PER_ROW * 3, pose / POSES_PER_ROW);
    mat3x4 rows = mat3x4(texelFetch(pose_texture, texel, 0), texelFetch(pose_texture, texel + ivec2(1, 0), 0),
                         texelFetch(pose_texture, texel + ivec2(2, 0), 0));
    emit(vec4(position.xyz, 1.0) * rows, vec4(normal.xyz, 0.0) * rows);
}
