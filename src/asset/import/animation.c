#include "asset/import/importer.h"

#include <ctype.h>
#include <string.h>

/* The words that name each clip, the best first. */
static const char *const WORDS[CLIP_COUNT] = {
    [CLIP_IDLE] = " idle idling stand standing survey breathe breathing rest hover wait ",
    [CLIP_WALK] = (" walk walking run running move moving march jog sprint trot gallop drive fly flying swim "
                   "forward forwards "),
    [CLIP_ATTACK] = " attack attacking shoot shooting fire firing slash strike punch bite throw spellcast cast ",
    [CLIP_WORK] = " work working build building gather harvest mine mining dig digging repair interact ",
    [CLIP_DEATH] = " death die dying dies dead destroy destroyed collapse defeat ",
    [CLIP_CAST] = " cast casting spellcast spellcasting spell ability magic skill ",
    [CLIP_HIT] = " hit hurt damage damaged flinch pain impact ",
    [CLIP_BIRTH] = " birth spawn spawning appear finished built ",
};
/* A name with one of these words is some other act, which only mentions a clip's word, unless it is that clip's own. */
static const char OTHER_ACTS[] =
    " back backward backwards block crouch death die dodge fall hit jump lean left lie pose right roll sit "
    "start stop strafe turn turning up ";

/* Words end at anything but a letter, and before a capital that follows a small letter. Returns what follows. */
static const char *take_word(const char *name, char *word, size_t room) {
    size_t size = 0;
    word[size++] = ' ';
    for (bool more = true; more; name++) {
        if (size + 2 < room) word[size++] = (char)tolower((unsigned char)*name);
        more = isalpha((unsigned char)name[1]) && !(islower((unsigned char)*name) && isupper((unsigned char)name[1]));
    }
    memcpy(word + size, " ", 2);
    return name;
}

int32_t clip_name_mismatch(const char *name, ClipKind kind) {
    enum { WORD_ROOM = 24, WORSE_WORD = 1024 };
    const char *best = NULL;
    int32_t count = 0;
    bool names_another = false;
    while (*name) {
        if (!isalpha((unsigned char)*name)) {
            name++;
            continue;
        }
        char word[WORD_ROOM];
        name = take_word(name, word, sizeof word);
        const char *known = strstr(WORDS[kind], word);
        /* One may die or be hit in any direction, but "Death_A_Pose" is a still and "Block_Hit" no wound. */
        bool suffered = kind == CLIP_DEATH || kind == CLIP_HIT;
        if (!known && strstr(suffered ? " pose block " : OTHER_ACTS, word)) return CLIP_NO_MATCH;
        if (known && (!best || known < best)) best = known;
        for (ClipKind other = 0; other < CLIP_COUNT; other++)
            names_another |= other != kind && strstr(WORDS[other], word);
        count++;
    }
    /* A direction is a walk by itself, but not in "Attack_Forward". */
    if (best && names_another && strstr(best, " forward") == best) return CLIP_NO_MATCH;
    return best ? (int32_t)(best - WORDS[kind]) * WORSE_WORD + count : CLIP_NO_MATCH;
}

static bool is_playable(const struct aiAnimation *animation) {
    return animation->mNumChannels && isnormal(animation->mDuration) && animation->mDuration > 0;
}

static const struct aiAnimation *find_animation(const struct aiScene *scene, ClipKind kind) {
    const struct aiAnimation *best = NULL;
    int32_t least = CLIP_NO_MATCH;
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        int32_t mismatch = clip_name_mismatch(scene->mAnimations[i]->mName.data, kind);
        if (mismatch >= least || !is_playable(scene->mAnimations[i])) continue;
        best = scene->mAnimations[i];
        least = mismatch;
    }
    return best;
}

static void pick_animations(const struct aiScene *scene, const struct aiAnimation *animations[CLIP_COUNT]) {
    bool any = false;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        animations[kind] = find_animation(scene, kind);
        any |= animations[kind] != NULL;
    }
    /* A file's only animation often has no name worth reading. */
    if (!any && scene->mNumAnimations == 1 && is_playable(scene->mAnimations[0]))
        animations[CLIP_IDLE] = scene->mAnimations[0];
}

Skeleton *skeleton_make(Arena *arena, const NodeTree *tree) {
    Skeleton *skeleton = ARENA_NEW(arena, Skeleton);
    skeleton->tree = tree;
    skeleton->count = 1;
    pick_animations(tree->scene, skeleton->animations);
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        const struct aiAnimation *animation = skeleton->animations[kind];
        for (unsigned i = 0; animation && i < animation->mNumChannels; i++) {
            Node *node = node_tree_named(tree, &animation->mChannels[i]->mNodeName);
            if (node) node->channels[kind] = animation->mChannels[i];
        }
    }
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
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++)
        if (node->channels[kind]) return isnormal(glms_mat4_det(node->rest));
    return false;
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
    int32_t present = 0;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) present += skeleton->animations[kind] != NULL;
    int32_t most = (MODEL_MAX_POSES / model->joint_count - 1) / (present ? present : 1);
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
                                    arena_format(arena, "%s", animation->mName.data),
                                    NULL};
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
        int32_t steps = frames.count - (kind == CLIP_DEATH && frames.count > 1);
        for (int32_t frame = 0; animation && frame < frames.count; frame++)
            sample_frame(skeleton, kind, animation->mDuration * frame / steps,
                         &model->poses[(frames.first + frame) * skeleton->count]);
    }
    /* A skin is mostly bound with its arms spread, which no crowd should show. */
    ClipKind stance = skeleton->animations[CLIP_IDLE] ? CLIP_IDLE : CLIP_WALK;
    sample_frame(skeleton, model->skinned ? stance : CLIP_COUNT, 0, model->poses);
}
