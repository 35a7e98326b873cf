// As in render/units/instancing.c.
const int POSES_PER_ROW = 512;

// The rows of a joint's matrix in the instance's frame.
mat3x4 pose_of(float joint) {
    int pose = int(shape.z + joint);
    ivec2 texel = ivec2(pose % POSES_PER_ROW * 3, pose / POSES_PER_ROW);
    return mat3x4(texelFetch(pose_texture, texel, 0), texelFetch(pose_texture, texel + ivec2(1, 0), 0),
                  texelFetch(pose_texture, texel + ivec2(2, 0), 0));
}
