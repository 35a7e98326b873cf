#include "asset/import/importer.h"

#include <ctype.h>
#include <string.h>

bool name_is(const struct aiString *name, const char *word) {
    const char *bar = strrchr(name->data, '|');
    const char *letter = bar ? bar + 1 : name->data;
    for (; *word; word++, letter++)
        if (tolower((unsigned char)*letter) != *word) return false;
    return !isalpha((unsigned char)*letter);
}

/* Assimp keeps rows together, and cglm columns. */
mat4s matrix_imported(const struct aiMatrix4x4 *matrix) {
    mat4s rows;
    memcpy(rows.raw, matrix, sizeof rows.raw);
    return glms_mat4_transpose(rows);
}

static Node node_under(const NodeTree *tree, int32_t parent, const struct aiNode *source) {
    Node node = parent < 0 ? (Node){.rest = GLMS_MAT4_IDENTITY_INIT} : tree->nodes[parent];
    node.source = source;
    node.parent = parent;
    node.local = matrix_imported(&source->mTransformation);
    node.rest = glms_mat4_mul(node.rest, node.local);
    /* Some formats name the root after the file. */
    if (parent < 0) return node;
    if (name_is(&source->mName, "coarse")) node.detail = DETAIL_COARSE;
    if (name_is(&source->mName, "turret")) node.section = SECTION_TURRET;
    if (name_is(&source->mName, "load")) node.section = SECTION_LOAD;
    return node;
}

bool node_tree_make(Arena *arena, const struct aiScene *scene, mat4s upright, NodeTree *tree) {
    *tree = (NodeTree){scene, ARENA_RAW_ARRAY(arena, Node, MODEL_MAX_NODES), 1};
    tree->nodes[0] = node_under(tree, -1, scene->mRootNode);
    tree->nodes[0].local = tree->nodes[0].rest = glms_mat4_mul(upright, tree->nodes[0].local);
    for (int32_t parent = 0; parent < tree->count; parent++) {
        const struct aiNode *source = tree->nodes[parent].source;
        for (unsigned child = 0; child < source->mNumChildren; child++) {
            if (tree->count == MODEL_MAX_NODES) return false;
            tree->nodes[tree->count++] = node_under(tree, parent, source->mChildren[child]);
        }
    }
    return true;
}

Node *node_tree_named(const NodeTree *tree, const struct aiString *name) {
    for (int32_t i = 0; i < tree->count; i++)
        if (strcmp(tree->nodes[i].source->mName.data, name->data) == 0) return &tree->nodes[i];
    return NULL;
}

const Node *node_tree_ambiguous(const NodeTree *tree) {
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const Node *first = node_tree_named(tree, &node->source->mName);
        for (ClipKind kind = 0; first != node && kind < CLIP_COUNT; kind++)
            if (first->channels[kind]) return first;
    }
    return NULL;
}

const Node *node_tree_find(const NodeTree *tree, const char *word) {
    for (int32_t i = 0; i < tree->count; i++)
        if (name_is(&tree->nodes[i].source->mName, word)) return &tree->nodes[i];
    return NULL;
}
