/* The joints of an imported scene: the bones of its skins, and the nodes that carry rigid parts through a clip. */
#pragma once

#include "asset/import/node_tree.h"

typedef struct Joint {
    const Node *node;
    mat4s unbind; /* from where its vertices are bound to the node's own space */
} Joint;

typedef struct Skeleton {
    const NodeTree *tree;
    const struct aiAnimation *animations[CLIP_COUNT]; /* NULL for a clip that the file lacks */
    Joint joints[MODEL_MAX_JOINTS];
    int32_t count;
    bool overflowed; /* there was no room for some joint */
} Skeleton;

/* Picks the animations, and gives the nodes their channels. It has only joint 0, which never moves. */
Skeleton *skeleton_make(Arena *arena, const NodeTree *tree);

/* These add a joint if there is none like it. */

/* For vertices that are bound where the node has them at rest. */
uint8_t skeleton_joint_of_part(Skeleton *skeleton, const Node *node);
/* For vertices that are bound where their mesh has them. A bone that names no node stays with `owner`. */
uint8_t skeleton_joint_of_bone(Skeleton *skeleton, const struct aiBone *bone, const Node *owner);
