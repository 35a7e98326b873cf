/* An imported scene's nodes as a list, each with the meaning that its name, or an ancestor's, gives it. */
#pragma once

#include "asset/model.h"

#include <assimp/scene.h>

typedef struct Node {
    const struct aiNode *source;
    int32_t parent; /* earlier in the list; -1 for the root */
    mat4s local, rest;
    mat4s posed; /* as `rest`, in the frame that was last sampled */
    Detail detail;
    Section section;
    const struct aiNodeAnim *channels[CLIP_COUNT]; /* NULL where a clip leaves it be */
} Node;

typedef struct NodeTree {
    const struct aiScene *scene;
    Node *nodes;
    int32_t count;
} NodeTree;

/* False if there are more than MODEL_MAX_NODES. */
bool node_tree_make(Arena *arena, const struct aiScene *scene, NodeTree *tree);
/* The first node of exactly that name, or NULL. */
Node *node_tree_named(const NodeTree *tree, const struct aiString *name);
/* The first node called `word`, or NULL. */
const Node *node_tree_find(const NodeTree *tree, const char *word);

/* In any case, and with what modelling programs add: "Turret.001" and "Armature|walk" are "turret" and "walk". */
bool name_is(const struct aiString *name, const char *word);

static inline vec3s vector_imported(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

mat4s matrix_imported(const struct aiMatrix4x4 *matrix);

/* Of length one, however short it was. Up, if it points nowhere. */
static inline vec3s direction_of(vec3s vector) {
    float length = glms_vec3_norm(vector);
    return isnormal(length) ? glms_vec3_divs(vector, length) : (vec3s){{0, 1, 0}};
}
