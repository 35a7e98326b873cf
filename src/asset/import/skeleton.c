#include "asset/import/skeleton.h"

#include "asset/import/clip_names.h"

static bool is_playable(const struct aiAnimation *animation) {
    return animation->mNumChannels && isnormal(animation->mDuration) && animation->mDuration > 0;
}

static const struct aiAnimation *find_animation(const struct aiScene *scene, ClipKind kind) {
    const struct aiAnimation *best = NULL;
    int32_t least = CLIP_MISFIT;
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        int32_t misfit = clip_name_misfit(scene->mAnimations[i]->mName.data, kind);
        if (misfit >= least || !is_playable(scene->mAnimations[i])) continue;
        best = scene->mAnimations[i];
        least = misfit;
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
