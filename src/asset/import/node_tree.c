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

bool name_matches(const char *name, const char *pattern) {
    const char *after_star = NULL;
    const char *resume = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resume = name;
        } else if (tolower((unsigned char)*pattern) == tolower((unsigned char)*name)) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

bool name_matches_any(const char *name, PlacedNames patterns) {
    for (int32_t i = 0; i < patterns.count; i++)
        if (name_matches(name, patterns.items[i].text)) return true;
    return false;
}

const char *material_name(Arena *arena, const struct aiMaterial *material) {
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    return arena_format(arena, "%s", name.data);
}

static Node node_under(const ModelFiles *files, int32_t parent, const struct aiNode *source) {
    const char *name = source->mName.data;
    const char *dot = files->numbered ? strrchr(name, '.') : NULL;
    return (Node){source, dot ? arena_format(files->scratch, "%.*s", (int)(dot - name), name) : name, parent,
                  .local = matrix_imported(&source->mTransformation)};
}

bool node_tree_make(const ModelFiles *files, const struct aiScene *scene, NodeTree *tree) {
    *tree = (NodeTree){scene, ARENA_RAW_ARRAY(files->scratch, Node, MODEL_MAX_NODES), .count = 1};
    tree->nodes[0] = node_under(files, -1, scene->mRootNode);
    for (int32_t parent = 0; parent < tree->count; parent++) {
        const struct aiNode *source = tree->nodes[parent].source;
        for (unsigned child = 0; child < source->mNumChildren; child++) {
            if (tree->count == MODEL_MAX_NODES)
                return diag_error(files->diag, (Where){.file = files->path}, "the model has more than %d nodes",
                                  MODEL_MAX_NODES);
            tree->nodes[tree->count++] = node_under(files, parent, source->mChildren[child]);
        }
    }
    return true;
}

/* Assimp stands the other formats up itself, but leaves Blender's own with +z up and its front toward -y. */
static mat4s upright_of(const char *path, const ModelOptions *options) {
    float tilt = (float)options->tilt_degrees - (path_has_extension(path, BLENDER_EXTENSION) ? 90.0F : 0);
    return glms_rotate_x(glms_rotate_make(glm_rad((float)options->turn_degrees), GLMS_YUP), glm_rad(tilt));
}

/* An option's patterns replace the usual name. */
static void give_role(NodeTree *tree, NodeRole role, const char *usual, PlacedNames patterns) {
    for (int32_t i = 0; i < int_max(patterns.count, 1); i++)
        for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
            /* Some formats name the root after the file. */
            bool fits = patterns.count ? name_matches(node->name, patterns.items[i].text)
                                       : node->parent >= 0 && name_is(&node->source->mName, usual);
            if (fits) node->role = role;
            if (fits && !tree->leaders[role]) tree->leaders[role] = node;
        }
}

enum { AMONG_NODES = 1, AMONG_MATERIALS = 2 };

static void report_unmatched(const NodeTree *tree, const ModelFiles *files, PlacedNames patterns, int among) {
    static const char *const NOUNS[] = {"", "part", "material", "part or material"};
    int32_t node_count = among & AMONG_NODES ? tree->count : 0;
    int32_t count = node_count + (among & AMONG_MATERIALS ? (int32_t)tree->scene->mNumMaterials : 0);
    for (int32_t index = 0; index < patterns.count; index++) {
        SCOPED Arena scratch = {0};
        PlacedName pattern = patterns.items[index];
        Suggestion suggestion = {.word = span_of(pattern.text)};
        bool found = false;
        for (int32_t i = 0; i < count && !found; i++) {
            const char *name =
                i < node_count ? tree->nodes[i].name : material_name(&scratch, tree->scene->mMaterials[i - node_count]);
            found = name_matches(name, pattern.text);
            if (name[0]) suggestion_offer(&suggestion, name);
        }
        if (!found)
            diag_error(files->diag, pattern.where, "the model has no %s called %s%s", NOUNS[among],
                       span_quote(suggestion.word).text, suggestion_phrase(&suggestion).text);
    }
}

void node_tree_apply(NodeTree *tree, const ModelFiles *files, const ModelOptions *options) {
    tree->upright = upright_of(files->path, options);
    give_role(tree, ROLE_EDGE, "edge", (PlacedNames){0});
    give_role(tree, ROLE_MUZZLE, "muzzle", options->muzzle);
    give_role(tree, ROLE_COARSE, "coarse", (PlacedNames){0});
    give_role(tree, ROLE_TURRET, "turret", options->turret);
    give_role(tree, ROLE_LOAD, "load", options->load);
    const Node above = {.rest = tree->upright};
    for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const Node *parent = node->parent < 0 ? &above : &tree->nodes[node->parent];
        node->rest = glms_mat4_mul(parent->rest, node->local);
        node->detail = node->role == ROLE_COARSE ? DETAIL_COARSE : parent->detail;
        node->section = parent->section;
        if (node->role == ROLE_TURRET) node->section = SECTION_TURRET;
        if (node->role == ROLE_LOAD) node->section = SECTION_LOAD;
        node->hidden = parent->hidden || name_matches_any(node->name, options->hidden);
    }
    tree->hidden_materials = ARENA_ARRAY(files->scratch, bool, tree->scene->mNumMaterials);
    for (unsigned i = 0; i < tree->scene->mNumMaterials; i++)
        tree->hidden_materials[i] =
            name_matches_any(material_name(files->scratch, tree->scene->mMaterials[i]), options->hidden);

    report_unmatched(tree, files, options->hidden, AMONG_NODES | AMONG_MATERIALS);
    report_unmatched(tree, files, options->turret, AMONG_NODES);
    report_unmatched(tree, files, options->load, AMONG_NODES);
    report_unmatched(tree, files, options->muzzle, AMONG_NODES);
    report_unmatched(tree, files, options->team, AMONG_MATERIALS);
}

const struct aiMesh *node_tree_mesh(const NodeTree *tree, const Node *node, unsigned index) {
    const struct aiMesh *mesh = tree->scene->mMeshes[node->source->mMeshes[index]];
    return node->hidden || tree->hidden_materials[mesh->mMaterialIndex] ? NULL : mesh;
}

bool node_is_animated(const Node *node) {
    for (int clip = 0; clip < MODEL_MAX_CLIPS; clip++)
        if (node->channels[clip]) return true;
    return false;
}

Node *node_tree_named(const NodeTree *tree, const struct aiString *name) {
    for (int32_t i = 0; i < tree->count; i++)
        if (strcmp(tree->nodes[i].source->mName.data, name->data) == 0) return &tree->nodes[i];
    return NULL;
}

const Node *node_tree_ambiguous(const NodeTree *tree) {
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const Node *first = node_tree_named(tree, &node->source->mName);
        if (first != node && node_is_animated(first)) return first;
    }
    return NULL;
}
