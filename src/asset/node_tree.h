/* An imported scene's nodes as a list, each with the meaning that its name, or an ancestor's, gives it. */
#pragma once

#include "asset/model.h"

#include <assimp/scene.h>

typedef struct Node {
    const struct aiNode *source;
    int32_t parent; /* earlier in the list; -1 for the root */
    mat4s local, rest;
    Detail detail;
    Section section;
    uint8_t joint; /* its own if a clip moves it, and else its parent's */
} Node;

typedef struct NodeTree {
    const struct aiScene *scene;
    Node *nodes;
    int32_t count;
} NodeTree;

/* False if there are more than MODEL_MAX_NODES. */
bool node_tree_make(Arena *arena, const struct aiScene *scene, NodeTree *tree);
/* Puts `transform` above the root. */
void node_tree_transform(NodeTree *tree, mat4s transform);
/* The first node called `word`, or NULL. */
const Node *node_tree_find(const NodeTree *tree, const char *word);

/* In any case, and with what modelling programs add: "Turret.001" and "Armature|walk" are "turret" and "walk". */
bool name_is(const struct aiString *name, const char *word);

static inline vec3s vector_imported(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}
