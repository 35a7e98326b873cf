/* The parts of the model importer, which turns an Assimp scene into a Model. model_import.c calls them in order. */
#pragma once

#include "asset/model.h"
#include "os/file.h"

#include <assimp/scene.h>

/* model_files.c reads a model's own file, and the buffers, materials and images that it names. */
enum { MODEL_MAX_MEGABYTES = 64 };
#define BLENDER_EXTENSION ".blend"

typedef struct CachedFile CachedFile;

/* The caller sets the first four members. */
typedef struct ModelFiles {
    Arena *scratch;
    const char *path; /* the model's own */
    const char *root; /* the folder that none may lie outside, or NULL */
    Diag *diag;
    CachedFile *newest;
    size_t size;                   /* of all that are held */
    FileContents rewritten, added; /* what Assimp is given as the model's own file, and as GLTF_ADDED_BUFFER */
} ModelFiles;

/* The scene, validated and triangulated; release it with aiReleaseImport. NULL when it cannot be read, or has more than
 * MODEL_MAX_TRIANGLES, with the reason. */
const struct aiScene *model_files_import(ModelFiles *files);
/* Reads a file by the name that the model gives it. Returns NULL, or why it cannot. */
const char *model_files_read(ModelFiles *files, const char *name, FileContents *contents);

/* gltf_rewrite.c turns a glTF 2 file into the plain form that every version of Assimp reads rightly: with floats for
 * quantized numbers, linear keys for cubic splines, and no name twice among the nodes. */
#define GLTF_ADDED_BUFFER "myriad-added-buffer"

/* Replaces `contents`, which then refers to `added` by that name. Any other format, and a file too broken to parse, is
 * left as it is. False, with the reason, if it requires an unknown extension or its numbers cannot be read. */
bool gltf_rewrite(ModelFiles *files, FileContents *contents, FileContents *added);

/* node_tree.c lists the scene's nodes, each with the meaning that its name, or an ancestor's, gives it. */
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

/* `upright` turns the file's axes into the engine's. False if there are more than MODEL_MAX_NODES. */
bool node_tree_make(Arena *arena, const struct aiScene *scene, mat4s upright, NodeTree *tree);
/* The first node of exactly that name, or NULL. */
Node *node_tree_named(const NodeTree *tree, const struct aiString *name);
/* An animated node whose name another node has too, or NULL. */
const Node *node_tree_ambiguous(const NodeTree *tree);
/* The first node called `word`, or NULL. */
const Node *node_tree_find(const NodeTree *tree, const char *word);

/* Ignores case, and what modelling programs add: "Turret.001" and "Armature|walk" are "turret" and "walk". */
bool name_is(const struct aiString *name, const char *word);

static inline vec3s vector_imported(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

mat4s matrix_imported(const struct aiMatrix4x4 *matrix);

/* Normalises a vector, however short. One that points nowhere becomes up. */
static inline vec3s direction_of(vec3s vector) {
    float length = glms_vec3_norm(vector);
    return isnormal(length) ? glms_vec3_divs(vector, length) : (vec3s){{0, 1, 0}};
}

/* animation.c picks a file's animations by their names, finds the joints that they move, and samples them into frames,
 * so that any number of instances can be posed by a table look-up. */
enum { CLIP_NO_MATCH = INT32_MAX };

/* The lower, the better the name suits the clip. */
int32_t clip_name_mismatch(const char *name, ClipKind kind);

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

/* Picks the animations, and gives the nodes their channels. The skeleton starts with only joint 0, which never
 * moves. */
Skeleton *skeleton_make(Arena *arena, const NodeTree *tree);

/* These add a joint if there is none like it. */

/* For vertices that are bound where the node has them at rest. */
uint8_t skeleton_joint_of_part(Skeleton *skeleton, const Node *node);
/* For vertices that are bound where their mesh has them. A bone that names no node stays with `owner`. */
uint8_t skeleton_joint_of_bone(Skeleton *skeleton, const struct aiBone *bone, const Node *owner);

/* Fills the model's clips and poses, and leaves the nodes posed as in its rest pose. */
void clips_bake(Arena *arena, const Skeleton *skeleton, Model *model);

/* materials.c keeps each material's base colour and its texture. */
/* A larger texture is halved until it fits, and one beyond the second limit is refused. */
enum { TEXTURE_KEPT_SIDE = 1024, TEXTURE_MAX_SIDE = 8192 };
/* The limit for all of a model's textures together, as their files have them. */
enum { MODEL_MAX_MEGATEXELS = 128 };

typedef struct ImportedMaterial {
    vec3s colour; /* in linear light */
    float glow;   /* also in linear light */
    bool team, two_sided;
    uint16_t patch;
    unsigned channel; /* of the mesh's texture coordinates */
    mat3s to_place;   /* from those coordinates to ModelVertex.place */
} ImportedMaterial;

/* The materials by the scene's index, in the files' scratch arena. A bad texture is reported, and a chequer replaces
 * it. */
const ImportedMaterial *materials_read(const struct aiScene *scene, ModelFiles *files, Arena *arena, Atlas *atlas);

/* meshes.c welds the triangles that the nodes place into one mesh, section by section. */
int64_t meshes_count_triangles(const NodeTree *tree);
/* Fills the model's vertices, all but their rest pose, and its indices and sections. The skeleton gains their joints.
 */
void meshes_collect(Arena *arena, Skeleton *skeleton, const ImportedMaterial *materials, Model *model);
