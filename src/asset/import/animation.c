#include "asset/import/importer.h"

#include <string.h>

Skeleton *skeleton_make(Arena *arena, const NodeTree *tree, const PickedClips *clips) {
    Skeleton *skeleton = ARENA_NEW(arena, Skeleton);
    skeleton->tree = tree;
    skeleton->clips = clips;
    skeleton->count = 1;
    for (int32_t clip = 0; clip < clips->count; clip++)
        if (clips->items[clip].animation) animation_bind(arena, clips->items[clip].animation, tree, clip);
    return skeleton;
}

static uint8_t joint_like(Skeleton *skeleton, const Node *node, mat4s unbind) {
    for (int32_t i = 1; i < skeleton->count; i++) {
        bool same = skeleton->joints[i].node == node;
        for (int column = 0; same && column < 4; column++)
            same = glms_vec4_eqv_eps(skeleton->joints[i].unbind.col[column], unbind.col[column]);
        if (same) return (uint8_t)i;
    }
    skeleton->overflowed |= skeleton->count == MODEL_MAX_JOINTS;
    if (skeleton->overflowed) return 0;
    skeleton->joints[skeleton->count] = (Joint){node, unbind};
    return (uint8_t)skeleton->count++;
}

static bool moves(const Node *node) {
    return node_is_animated(node) && isnormal(glms_mat4_det(node->rest));
}

uint8_t skeleton_joint_of_part(Skeleton *skeleton, const Node *node) {
    for (; !moves(node); node = &skeleton->tree->nodes[node->parent])
        if (node->parent < 0) return 0;
    return joint_like(skeleton, node, glms_mat4_inv(node->rest));
}

uint8_t skeleton_joint_of_bone(Skeleton *skeleton, const struct aiBone *bone, const Node *owner) {
    const Node *node = node_tree_named(skeleton->tree, &bone->mName);
    return node ? joint_like(skeleton, node, matrix_imported(&bone->mOffsetMatrix))
                : joint_like(skeleton, owner, glms_mat4_identity());
}

#define FRAMES_PER_SECOND 60.0

enum { NO_CLIP = -1 };

typedef struct aiNodeAnim Channel;

/* The first key that is not before `time`, or else the last. Every kind of key starts with its time. */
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

/* With a clip that the file lacks, or NO_CLIP, the nodes are as the file places them. */
static void sample_frame(const Skeleton *skeleton, int32_t clip, double time, JointPose *poses) {
    const NodeTree *tree = skeleton->tree;
    for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const Channel *channel = clip == NO_CLIP ? NULL : node->channels[clip];
        node->posed = channel ? sample_channel(channel, time) : node->local;
        node->posed = glms_mat4_mul(node->parent < 0 ? tree->upright : tree->nodes[node->parent].posed, node->posed);
    }
    poses[0] = joint_pose_of(glms_mat4_identity());
    for (int32_t i = 1; i < skeleton->count; i++)
        poses[i] = joint_pose_of(glms_mat4_mul(skeleton->joints[i].node->posed, skeleton->joints[i].unbind));
}

static int32_t frames_at_full_rate(const struct aiAnimation *animation) {
    /* Assimp's own default, for a file that does not say. */
    const double usual_ticks_per_second = 25;
    const double longest_seconds = 3600;
    double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : usual_ticks_per_second;
    return (int32_t)fmax(round(fmin(animation->mDuration / rate, longest_seconds) * FRAMES_PER_SECOND), 1);
}

/* Clips of one animation share their frames, but for a death, which is sampled up to its very end. */
static int32_t owner_of_frames(const PickedClips *clips, int32_t clip) {
    for (int32_t other = 0; clip != CLIP_DEATH && other < clip; other++)
        if (other != CLIP_DEATH && clips->items[other].animation == clips->items[clip].animation) return other;
    return clip;
}

static bool has_own_frames(const PickedClips *clips, int32_t clip) {
    return clips->items[clip].animation && owner_of_frames(clips, clip) == clip;
}

/* The most frames that one clip may have, so that the long clips alone are sampled less often. */
static int32_t longest_that_fits(const PickedClips *clips, int32_t room) {
    for (int32_t most = room;; most -= 1 + most / 64) {
        int32_t total = 0;
        for (int32_t clip = 0; clip < clips->count; clip++)
            if (has_own_frames(clips, clip))
                total += int_min(frames_at_full_rate(clips->items[clip].animation->source), most);
        if (total <= room) return most;
    }
}

static void lay_out_clips(Arena *arena, const PickedClips *clips, Model *model) {
    int32_t most = longest_that_fits(clips, MODEL_MAX_POSES / model->joint_count - 1);
    model->frame_count = 1;
    model->named_clip_count = clips->count - CLIP_COUNT;
    for (int32_t i = 0; i < clips->count; i++) {
        const Animation *animation = clips->items[i].animation;
        Clip *clip = &model->clips[i];
        if (!animation) {
            clip->frames = i == CLIP_IDLE ? (Range){0, 1} : model->clips[CLIP_IDLE].frames;
        } else if (has_own_frames(clips, i)) {
            int32_t frames = frames_at_full_rate(animation->source);
            *clip = (Clip){(float)(frames / FRAMES_PER_SECOND),
                           {model->frame_count, int_min(frames, most)},
                           arena_format(arena, "%s", animation_title(animation)),
                           NULL};
            model->frame_count += clip->frames.count;
        } else {
            *clip = model->clips[owner_of_frames(clips, i)];
        }
        if (i >= CLIP_COUNT) clip->event = arena_format(arena, "%s", clips->items[i].event);
    }
}

void clips_bake(Arena *arena, const Skeleton *skeleton, Model *model) {
    const PickedClips *clips = skeleton->clips;
    model->joint_count = skeleton->count;
    lay_out_clips(arena, clips, model);
    model->poses = ARENA_RAW_ARRAY(arena, JointPose, model->frame_count * skeleton->count);
    for (int32_t clip = 0; clip < clips->count; clip++) {
        Range frames = model->clips[clip].frames;
        int32_t steps = frames.count - (clip == CLIP_DEATH && frames.count > 1);
        for (int32_t frame = 0; has_own_frames(clips, clip) && frame < frames.count; frame++)
            sample_frame(skeleton, clip, clips->items[clip].animation->source->mDuration * frame / steps,
                         &model->poses[(frames.first + frame) * skeleton->count]);
    }
    /* A skin is mostly bound with its arms spread, which no crowd should show. */
    ClipKind stance = clips->items[CLIP_IDLE].animation ? CLIP_IDLE : CLIP_WALK;
    sample_frame(skeleton, model->skinned ? (int32_t)stance : NO_CLIP, 0, model->poses);
}
