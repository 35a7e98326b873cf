#include "asset/import/clips.h"

#include <string.h>

#define FRAMES_PER_SECOND 60.0

typedef struct aiNodeAnim Channel;

/* The first that is not before `time`, or else the last. Every kind of key starts with its time. */
static unsigned next_key(const void *keys, size_t size, unsigned count, double time) {
    unsigned low = 0;
    for (unsigned high = count - 1; low < high;) {
        unsigned middle = (low + high) / 2;
        double when;
        memcpy(&when, (const char *)keys + middle * size, sizeof when);
        if (when < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static float share_between(double from, double to, double time) {
    return to > from ? glm_clamp_zo((float)((time - from) / (to - from))) : 0;
}

static vec3s sample_vector(const struct aiVectorKey *keys, unsigned count, double time, vec3s otherwise) {
    if (!count) return otherwise;
    unsigned next = next_key(keys, sizeof *keys, count, time);
    const struct aiVectorKey *last = &keys[next ? next - 1 : 0];
    return glms_vec3_lerp(vector_imported(last->mValue), vector_imported(keys[next].mValue),
                          share_between(last->mTime, keys[next].mTime, time));
}

static versors quaternion_imported(struct aiQuaternion turn) {
    return glms_quat_init(turn.x, turn.y, turn.z, turn.w);
}

static versors sample_rotation(const struct aiQuatKey *keys, unsigned count, double time) {
    if (!count) return glms_quat_identity();
    unsigned next = next_key(keys, sizeof *keys, count, time);
    const struct aiQuatKey *last = &keys[next ? next - 1 : 0];
    return glms_quat_slerp(quaternion_imported(last->mValue), quaternion_imported(keys[next].mValue),
                           share_between(last->mTime, keys[next].mTime, time));
}

static mat4s sample_channel(const Channel *channel, double time) {
    vec3s place = sample_vector(channel->mPositionKeys, channel->mNumPositionKeys, time, glms_vec3_zero());
    vec3s size = sample_vector(channel->mScalingKeys, channel->mNumScalingKeys, time, glms_vec3_one());
    versors turn = sample_rotation(channel->mRotationKeys, channel->mNumRotationKeys, time);
    return glms_scale(glms_quat_rotate(glms_translate_make(place), turn), size);
}

/* With a clip that the file lacks, or CLIP_COUNT, the nodes are as the file places them. */
static void sample_frame(const Skeleton *skeleton, ClipKind kind, double time, JointPose *poses) {
    const NodeTree *tree = skeleton->tree;
    for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const Channel *channel = kind < CLIP_COUNT ? node->channels[kind] : NULL;
        node->posed = channel ? sample_channel(channel, time) : node->local;
        if (node->parent >= 0) node->posed = glms_mat4_mul(tree->nodes[node->parent].posed, node->posed);
    }
    poses[0] = joint_pose_of(glms_mat4_identity());
    for (int32_t i = 1; i < skeleton->count; i++)
        poses[i] = joint_pose_of(glms_mat4_mul(skeleton->joints[i].node->posed, skeleton->joints[i].unbind));
}

static void lay_out_clips(Arena *arena, const Skeleton *skeleton, Model *model) {
    /* Assimp's own default, for a file that does not say. */
    const double usual_ticks_per_second = 25;
    const double longest_seconds = 3600;
    int32_t most = (MODEL_MAX_POSES / model->joint_count - 1) / CLIP_COUNT;
    model->frame_count = 1;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        const struct aiAnimation *animation = skeleton->animations[kind];
        if (!animation) {
            model->clips[kind].frames = kind == CLIP_IDLE ? (Range){0, 1} : model->clips[CLIP_IDLE].frames;
            continue;
        }
        double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : usual_ticks_per_second;
        double frames = fmax(round(fmin(animation->mDuration / rate, longest_seconds) * FRAMES_PER_SECOND), 1);
        model->clips[kind] = (Clip){(float)(frames / FRAMES_PER_SECOND),
                                    {model->frame_count, (int32_t)fmin(frames, most)},
                                    arena_format(arena, "%s", animation->mName.data)};
        model->frame_count += model->clips[kind].frames.count;
    }
}

void clips_bake(Arena *arena, const Skeleton *skeleton, Model *model) {
    model->joint_count = skeleton->count;
    lay_out_clips(arena, skeleton, model);
    model->poses = ARENA_RAW_ARRAY(arena, JointPose, model->frame_count * skeleton->count);
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        const struct aiAnimation *animation = skeleton->animations[kind];
        Range frames = model->clips[kind].frames;
        for (int32_t frame = 0; animation && frame < frames.count; frame++)
            sample_frame(skeleton, kind, animation->mDuration * frame / frames.count,
                         &model->poses[(frames.first + frame) * skeleton->count]);
    }
    /* A skin is mostly bound with its arms spread, which no crowd should show. */
    ClipKind stance = skeleton->animations[CLIP_IDLE] ? CLIP_IDLE : CLIP_WALK;
    sample_frame(skeleton, model->skinned ? stance : CLIP_COUNT, 0, model->poses);
}
