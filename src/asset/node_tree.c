#include "asset/node_tree.h"

#include <ctype.h>
#include <string.h>

bool name_is(const struct aiString *name, const char *word) {
    const char *bar = strrchr(name->data, '|');
    const char *letter = bar ? bar + 1 : name->data;
    for (; *word; word++, letter++)
        if (tolower((unsigned char)*letter) != *word) return false;
    return !isalpha((unsigned char)*letter);
}

static Node node_under(const NodeTree *tree, int32_t parent, const struct aiNode *source) {
    Node node = parent < 0 ? (Node){.rest = GLMS_MAT4_IDENTITY_INIT} : tree->nodes[parent];
    node.source = source;
    node.parent = parent;
    /* Assimp keeps rows together, and cglm columns. */
    memcpy(node.local.raw, &source->mTransformation, sizeof node.local.raw);
    node.local = glms_mat4_transpose(node.local);
    node.rest = glms_mat4_mul(node.rest, node.local);
    /* Some formats name the root after the file. */
    if (parent < 0) return node;
    if (name_is(&source->mName, "coarse")) node.detail = DETAIL_COARSE;
    if (name_is(&source->mName, "turret")) node.section = SECTION_TURRET;
    if (name_is(&source->mName, "load")) node.section = SECTION_LOAD;
    return node;
}

bool node_tree_make(Arena *arena, const struct aiScene *scene, NodeTree *tree) {
    *tree = (NodeTree){scene, ARENA_RAW_ARRAY(arena, Node, MODEL_MAX_NODES), 1};
    tree->nodes[0] = node_under(tree, -1, scene->mRootNode);
    for (int32_t parent = 0; parent < tree->count; parent++) {
        const struct aiNode *source = tree->nodes[parent].source;
        for (unsigned child = 0; child < source->mNumChildren; child++) {
            if (tree->count == MODEL_MAX_NODES) return false;
            tree->nodes[tree->count++] = node_under(tree, parent, source->mChildren[child]);
        }
    }
    return true;
}

void node_tree_transform(NodeTree *tree, mat4s transform) {
    tree->nodes[0].local = glms_mat4_mul(transform, tree->nodes[0].local);
    for (int32_t i = 0; i < tree->count; i++) tree->nodes[i].rest = glms_mat4_mul(transform, tree->nodes[i].rest);
}

const Node *node_tree_find(const NodeTree *tree, const char *word) {
    for (int32_t i = 0; i < tree->count; i++)
        if (name_is(&tree->nodes[i].source->mName, word)) return &tree->nodes[i];
    return NULL;
}
