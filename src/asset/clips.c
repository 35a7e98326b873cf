#include "asset/clips.h"

#include <string.h>

#define FRAMES_PER_SECOND 60.0

typedef struct aiAnimation Animation;
typedef struct aiNodeAnim Channel;

static const Animation *find_animation(const struct aiScene *scene, ClipKind kind) {
    static const char *const NAMES[CLIP_COUNT] = {
        [CLIP_IDLE] = "idle", [CLIP_WALK] = "walk", [CLIP_ATTACK] = "attack", [CLIP_WORK] = "work"};
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        const Animation *animation = scene->mAnimations[i];
        if (name_is(&animation->mName, NAMES[kind]) && isnormal(animation->mDuration) && animation->mDuration > 0)
            return animation;
    }
    return NULL;
}

/* `animation` may be NULL. */
static const Channel *find_channel(const Animation *animation, const Node *node) {
    for (unsigned i = 0; animation && i < animation->mNumChannels; i++)
        if (strcmp(animation->mChannels[i]->mNodeName.data, node->source->mName.data) == 0)
            return animation->mChannels[i];
    return NULL;
}

static float share_between(double from, double to, double time) {
    return to > from ? glm_clamp_zo((float)((time - from) / (to - from))) : 0;
}

static vec3s sample_vector(const struct aiVectorKey *keys, unsigned count, double time, vec3s otherwise) {
    if (!count) return otherwise;
    unsigned next = 0;
    while (next + 1 < count && keys[next].mTime < time) next++;
    const struct aiVectorKey *last = &keys[next ? next - 1 : 0];
    return glms_vec3_lerp(vector_imported(last->mValue), vector_imported(keys[next].mValue),
                          share_between(last->mTime, keys[next].mTime, time));
}

static versors quaternion_imported(struct aiQuaternion turn) {
    return glms_quat_init(turn.x, turn.y, turn.z, turn.w);
}

static versors sample_rotation(const struct aiQuatKey *keys, unsigned count, double time) {
    if (!count) return glms_quat_identity();
    unsigned next = 0;
    while (next + 1 < count && keys[next].mTime < time) next++;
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

/* The nodes that move, by joint. */
typedef struct Skeleton {
    const NodeTree *tree;
    const Node *nodes[MODEL_MAX_JOINTS];
    int32_t count;
} Skeleton;

static bool find_joints(NodeTree *tree, const Animation *const animations[CLIP_COUNT], Skeleton *skeleton) {
    *skeleton = (Skeleton){.tree = tree, .count = 1};
    for (int32_t i = 0; i < tree->count; i++) {
        Node *node = &tree->nodes[i];
        node->joint = node->parent < 0 ? 0 : tree->nodes[node->parent].joint;
        bool moves = false;
        for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) moves |= find_channel(animations[kind], node) != NULL;
        if (!moves || !isnormal(glms_mat4_det(node->rest))) continue;
        if (skeleton->count == MODEL_MAX_JOINTS) return false;
        node->joint = (uint8_t)skeleton->count;
        skeleton->nodes[skeleton->count++] = node;
    }
    return true;
}

/* With no animation, the rest pose. */
static void sample_frame(const Skeleton *skeleton, const Animation *animation, double time, JointPose *poses) {
    mat4s moves[MODEL_MAX_JOINTS];
    moves[0] = glms_mat4_identity();
    for (int32_t joint = 1; joint < skeleton->count; joint++) {
        const Node *node = skeleton->nodes[joint];
        moves[joint] = moves[node->parent < 0 ? 0 : skeleton->tree->nodes[node->parent].joint];
        const Channel *channel = find_channel(animation, node);
        if (!channel) continue;
        mat4s above = glms_mat4_mul(node->rest, glms_mat4_inv(node->local));
        mat4s moved = glms_mat4_mul(above, sample_channel(channel, time));
        moves[joint] = glms_mat4_mul(moves[joint], glms_mat4_mul(moved, glms_mat4_inv(node->rest)));
    }
    for (int32_t joint = 0; joint < skeleton->count; joint++) {
        mat4s rows = glms_mat4_transpose(moves[joint]);
        memcpy(poses[joint].rows, rows.raw, sizeof poses[joint].rows);
    }
}

static void lay_out_clips(const Animation *const animations[CLIP_COUNT], Model *model) {
    /* Assimp's own default, for a file that does not say. */
    const double usual_ticks_per_second = 25;
    int32_t most = (MODEL_MAX_POSES / model->joint_count - 1) / CLIP_COUNT;
    model->frame_count = 1;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        const Animation *animation = animations[kind];
        if (!animation) {
            model->clips[kind].frames = kind == CLIP_IDLE ? (Range){0, 1} : model->clips[CLIP_IDLE].frames;
            continue;
        }
        double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : usual_ticks_per_second;
        double frames = fmax(round(animation->mDuration / rate * FRAMES_PER_SECOND), 1);
        model->clips[kind] =
            (Clip){(float)(frames / FRAMES_PER_SECOND), {model->frame_count, (int32_t)fmin(frames, most)}};
        model->frame_count += model->clips[kind].frames.count;
    }
}

bool clips_bake(Arena *arena, NodeTree *tree, Model *model) {
    const Animation *animations[CLIP_COUNT];
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) animations[kind] = find_animation(tree->scene, kind);
    Skeleton skeleton;
    if (!find_joints(tree, animations, &skeleton)) return false;
    model->joint_count = skeleton.count;
    lay_out_clips(animations, model);

    model->poses = ARENA_RAW_ARRAY(arena, JointPose, model->frame_count * skeleton.count);
    sample_frame(&skeleton, NULL, 0, model->poses);
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        Range frames = model->clips[kind].frames;
        for (int32_t frame = 0; animations[kind] && frame < frames.count; frame++)
            sample_frame(&skeleton, animations[kind], animations[kind]->mDuration * frame / frames.count,
                         &model->poses[(frames.first + frame) * skeleton.count]);
    }
    return true;
}
