/* The parts of the model importer, which turns an Assimp scene into a Model. model_import.c calls them in order. */
#pragma once

#include "asset/model.h"
#include "os/file.h"

#include <assimp/scene.h>

/* model_files.c reads a model's own file, and the buffers, materials and images that it names. */
enum { MODEL_MAX_MEGABYTES = 64 };
#define BLENDER_EXTENSION ".blend"

typedef struct CachedFile CachedFile;

/* The caller sets the first five members. */
typedef struct ModelFiles {
    Arena *scratch;
    const char *path; /* the model's own */
    const char *root; /* the folder that none may lie outside, or NULL */
    Diag *diag;
    bool for_retargeting; /* FBX's pivots are then folded into their bones, so that two files agree on them */
    bool numbered;        /* each node's name has gained a dot and its index */
    CachedFile *newest;
    size_t size;                   /* of all that are held */
    FileContents rewritten, added; /* what Assimp is given as the model's own file, and as GLTF_ADDED_BUFFER */
} ModelFiles;

/* The scene, validated and triangulated; release it with aiReleaseImport. NULL when it cannot be read, or has more than
 * MODEL_MAX_TRIANGLES, with the reason. */
const struct aiScene *model_files_import(ModelFiles *files);
/* Reads a file by the name that the model gives it. Returns NULL, or why it cannot. */
const char *model_files_read(ModelFiles *files, const char *name, FileContents *contents);

/* gltf_rewrite.c turns a glTF 2 file into the plain form that every version of Assimp reads rightly: with nothing
 * compressed, floats for quantized numbers, linear keys for cubic splines, and no name twice among the nodes. */
#define GLTF_ADDED_BUFFER "myriad-added-buffer"

/* Replaces `contents`, which then refers to `added` by that name. Any other format, and a file too broken to parse, is
 * left as it is. False, with the reason, if it requires an unknown extension or its numbers cannot be read. */
bool gltf_rewrite(ModelFiles *files, FileContents *contents, FileContents *added);

/* node_tree.c lists the scene's nodes, each with the meaning that its name, or an ancestor's, gives it. */
typedef enum NodeRole { ROLE_NONE, ROLE_COARSE, ROLE_TURRET, ROLE_LOAD, ROLE_MUZZLE, ROLE_EDGE, ROLE_COUNT } NodeRole;

typedef struct Node {
    const struct aiNode *source;
    const char *name; /* as the file has it */
    int32_t parent;   /* earlier in the list; -1 for the root */
    mat4s local, rest;
    mat4s posed; /* as `rest`, in the frame that was last sampled */
    NodeRole role;
    Detail detail;
    Section section;
    bool hidden;
    const struct aiNodeAnim *channels[MODEL_MAX_CLIPS]; /* NULL where a clip leaves it be */
} Node;

typedef struct NodeTree {
    const struct aiScene *scene;
    Node *nodes;
    int32_t count;
    mat4s upright; /* turns the file's axes into the engine's */
    const Node
        *leaders[ROLE_COUNT]; /* of each role, the node that the options list first, or else the first; may be NULL */
    bool *hidden_materials;   /* by the scene's index */
} NodeTree;

/* False, with the reason, if there are more than MODEL_MAX_NODES. */
bool node_tree_make(const ModelFiles *files, const struct aiScene *scene, NodeTree *tree);
/* Turns the tree, and gives the nodes their roles. It reports a pattern of the options that matches nothing. */
void node_tree_apply(NodeTree *tree, const ModelFiles *files, const ModelOptions *options);
/* A node's mesh, or NULL if that is hidden. */
const struct aiMesh *node_tree_mesh(const NodeTree *tree, const Node *node, unsigned index);
bool node_is_animated(const Node *node);
/* The first node of exactly that name, or NULL. */
Node *node_tree_named(const NodeTree *tree, const struct aiString *name);
/* An animated node whose name another node has too, or NULL. */
const Node *node_tree_ambiguous(const NodeTree *tree);

/* Ignores case, and what modelling programs add: "Turret.001" and "Armature|walk" are "turret" and "walk". */
bool name_is(const struct aiString *name, const char *word);
/* Ignores case, and a `*` in the pattern stands for any letters. */
bool name_matches(const char *name, const char *pattern);
bool name_matches_any(const char *name, PlacedNames patterns);
/* A material's name, in `arena`. */
const char *material_name(Arena *arena, const struct aiMaterial *material);

static inline vec3s vector_imported(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

mat4s matrix_imported(const struct aiMatrix4x4 *matrix);

/* Normalises a vector, however short. One that points nowhere becomes up. */
static inline vec3s direction_of(vec3s vector) {
    float length = glms_vec3_norm(vector);
    return isnormal(length) ? glms_vec3_divs(vector, length) : (vec3s){{0, 1, 0}};
}

/* animation_libraries.c lists the animations that a model can play. */
typedef struct Animation {
    const char *name;
    const struct aiAnimation *source;
    const NodeTree *tree;  /* of its own file */
    const char *file_name; /* without its extension, if that file is a library of this animation alone; else NULL */
} Animation;

typedef struct Animations {
    const Animation *items;
    int32_t count;
    const struct aiScene *scenes[MODEL_MAX_LISTED]; /* of the libraries */
} Animations;

static inline const char *animation_title(const Animation *animation) {
    return animation->file_name ? animation->file_name : animation->name;
}

/* The model's own come first. A library that cannot be used is reported, and left out. */
Animations animations_collect(ModelFiles *files, const ModelImport *import, const NodeTree *tree);
void animations_release(const Animations *animations);
/* Gives the nodes of the model's tree their channels for one clip. */
void animation_bind(Arena *arena, const Animation *animation, const NodeTree *tree, int32_t clip);

/* clip_choice.c picks an animation for each clip. */
enum { CLIP_NO_MATCH = INT32_MAX };

typedef struct PickedClip {
    const char *event;
    const Animation *animation; /* NULL for a clip that the model lacks */
} PickedClip;

/* As Model.clips. */
typedef struct PickedClips {
    PickedClip items[MODEL_MAX_CLIPS];
    int32_t count;
} PickedClips;

/* The lower, the better the name suits the clip. */
int32_t clip_name_mismatch(const char *name, ClipKind kind);
PickedClips clips_pick(const Animations *all, const ModelImport *import, Diag *diag);

/* animation.c finds the joints that the clips move, and samples them into frames, so that any number of instances can
 * be posed by a table look-up. */
typedef struct Joint {
    const Node *node;
    mat4s unbind; /* from where its vertices are bound to the node's own space */
} Joint;

typedef struct Skeleton {
    const NodeTree *tree;
    const PickedClips *clips;
    Joint joints[MODEL_MAX_JOINTS];
    int32_t count;
    bool overflowed; /* there was no room for some joint */
} Skeleton;

/* Gives the nodes their channels. The skeleton starts with only joint 0, which never moves. */
Skeleton *skeleton_make(Arena *arena, const NodeTree *tree, const PickedClips *clips);

/* These add a joint if there is none like it. */

/* For vertices that are bound where the node has them at rest. */
uint8_t skeleton_joint_of_part(Skeleton *skeleton, const Node *node);
/* For vertices that are bound where their mesh has them. A bone that names no node stays with `owner`. */
uint8_t skeleton_joint_of_bone(Skeleton *skeleton, const struct aiBone *bone, const Node *owner);

/* Fills the model's clips and poses, and leaves the nodes posed as in its rest pose. */
void clips_bake(Arena *arena, const Skeleton *skeleton, Model *model);

/* team_paint.c finds what takes the team's colour by the options' materials, mask and key. A material `is_chosen` if
 * the option `team` names it. */
typedef struct TeamPaint {
    const ModelOptions *options;
    Image mask; /* in its alpha */
    uint64_t mask_hash;
    bool painted_a_vertex;
} TeamPaint;

/* A mask that cannot be read is reported, and covers nothing. */
TeamPaint team_paint_load(Arena *arena, const ModelImport *import, Diag *diag);
bool team_paint_may_touch(const TeamPaint *team, bool is_chosen);
/* Differs wherever team_paint_layer could. */
uint64_t team_paint_hash(const TeamPaint *team, bool is_chosen);
/* For a vertex with no texture. */
void team_paint_vertex(TeamPaint *team, bool is_chosen, ModelVertex *vertex);
/* Texture.team for an image. */
Image team_paint_layer(Arena *arena, const TeamPaint *team, bool is_chosen, const Image *image);
/* Reports a mask or a key that coloured nothing. */
void team_paint_report(const TeamPaint *team, const Model *model, Diag *diag);

/* textures.c decodes the textures that the store lacks. One with a longer side than this is refused. */
enum { TEXTURE_MAX_SIDE = 8192 };
/* The limit for all of a model's textures together, as their files have them. */
enum { MODEL_MAX_MEGATEXELS = 128 };

/* Materials that agree in all of this share a patch. */
typedef struct TextureUse {
    struct aiString name;
    float cutoff;
    Wrap wraps[2];
    bool is_chosen;
} TextureUse;

/* Fills the model's patches, one for each use. A bad texture is reported, and a chequer replaces it. */
void textures_read(const struct aiScene *scene, ModelFiles *files, const TextureUse *uses, const TeamPaint *team,
                   TextureStore *store, Model *model);

/* materials.c keeps each material's base colour and its texture. */
typedef struct ImportedMaterial {
    vec3s colour; /* in linear light */
    float glow;   /* also in linear light */
    bool team, is_chosen, two_sided;
    uint16_t patch;
    unsigned channel; /* of the mesh's texture coordinates */
    mat3s to_place;   /* from those coordinates to ModelVertex.place */
} ImportedMaterial;

/* The materials by the scene's index, in the files' scratch arena. */
const ImportedMaterial *materials_read(const NodeTree *tree, ModelFiles *files, const TeamPaint *team,
                                       TextureStore *store, Model *model);

/* meshes.c welds the triangles that the nodes place into one mesh, section by section. */
int64_t meshes_count_triangles(const NodeTree *tree);
/* Fills the model's vertices, all but their rest pose, and its indices and sections. The skeleton gains their joints.
 */
void meshes_collect(Arena *arena, Skeleton *skeleton, const ImportedMaterial *materials, TeamPaint *team, Model *model);
