/* A model in the engine's own form, whatever file it came from. It stands on the origin, faces +z, and is scaled so
 * that a unit's radius, or half a building's side, is one. */
#pragma once

#include "asset/texture.h"
#include "base/model_options.h"

enum { MODEL_MAX_TRIANGLES = 200000, MODEL_MAX_NODES = 4096, MODEL_MAX_JOINTS = 256 };
/* The limit for all of a model's clips together, in frames times joints. Longer clips are sampled less often. */
enum { MODEL_MAX_POSES = 32768 };
enum { MODEL_MAX_CUTS = 8, MODEL_MAX_TEXTURES = 64 };
enum { VERTEX_JOINTS = 4 };

/* Where less of a surface than this is opaque, it is not there. As in shaders/textured.frag. */
#define MODEL_MASK_CUTOFF 0.5F

typedef enum Detail { DETAIL_FULL, DETAIL_COARSE, DETAIL_COUNT } Detail;

/* The turret turns by itself, and the load shows only while something is carried. */
typedef enum Section { SECTION_BODY, SECTION_TURRET, SECTION_LOAD, SECTION_COUNT } Section;

typedef struct Range {
    int32_t first, count;
} Range;

typedef struct ModelVertex {
    vec3s at, normal;             /* at rest */
    vec3s bound_at, bound_normal; /* what the poses move. In a model with no skin, they are the same */
    vec3s colour;                 /* as the display shows it */
    float glow;                   /* the share of `colour` that needs no light */
    vec2s place;                  /* on its patch, from the top left. Outside 0 to 1 it wraps */
    uint8_t joints[VERTEX_JOINTS];
    uint8_t weights[VERTEX_JOINTS]; /* the heaviest first. They add up to UINT8_MAX */
    uint16_t patch;                 /* of Model.patches */
    bool team;                      /* the side's colour multiplies it */
    bool two_sided;
} ModelVertex;

/* The rows of the matrix that takes a joint's vertices from where they are bound to where they are in one frame. */
typedef struct JointPose {
    float rows[3][4];
} JointPose;

/* Its frames are evenly spaced, and the one after the last is the first. */
typedef struct Clip {
    float seconds; /* 0 if the file lacks it; `frames` then holds those of the idle clip, or the rest pose */
    Range frames;
    const char *name;  /* of the file's animation, or NULL */
    const char *event; /* the weapon or ability that it is for; NULL for those of ClipKind */
} Clip;

/* A texture, as some of a model's materials use it. */
typedef struct ModelPatch {
    const Texture *texture;
    Wrap wraps[2]; /* across and down */
} ModelPatch;

typedef struct Model {
    ModelVertex *vertices;
    uint32_t *indices; /* of triangles, counter-clockwise as seen from the front */
    int32_t vertex_count, index_count;
    Range sections[DETAIL_COUNT][SECTION_COUNT]; /* of indices. With no coarse level, both are the full one */
    ModelPatch patches[1 + MODEL_MAX_TEXTURES];  /* the first stands for no texture */
    int32_t patch_count;                         /* after the first */
    bool skinned, two_sided;                     /* in any part */

    float height;
    vec3s muzzle; /* where shots and a tool's sparks start */
    vec3s pivot;  /* on the upright axis that the turret turns about */

    JointPose *poses; /* by frame, and then by joint. Frame 0 is the rest pose, and joint 0 never moves */
    int32_t frame_count, joint_count;
    Clip clips[MODEL_MAX_CLIPS];
    int32_t named_clip_count; /* they follow the first CLIP_COUNT */
    int32_t animation_count;  /* in the file, whether or not they became clips */

    const struct Voxels *cuts; /* voxel sets stored in a baked model, which spare voxels_make the work */
    int32_t cut_count;
} Model;

/* A part has a mesh, and any other node is a bone or a group. */
typedef enum NameKind { NAME_OF_PART, NAME_OF_NODE, NAME_OF_MATERIAL, NAME_OF_ANIMATION, NAME_KIND_COUNT } NameKind;

/* A callback for each name that a model's options can refer to. */
typedef struct ModelNameListener {
    void *self;
    void (*hear)(void *self, NameKind kind, const char *name);
} ModelNameListener;

/* All but the path may be left out. */
typedef struct ModelImport {
    const char *path;
    const char *root; /* the folder that no file of the model may lie outside */
    const ModelOptions *options;
    const GameFolder *game; /* has the files that the options name */
    TextureStore *textures; /* must outlive the model. With none, its textures are its own */
    PlacedNames events;     /* as in ModelBook */
    const ModelNameListener *names;
} ModelImport;

/* Reads any format that Assimp does. NULL when it cannot, with the reason. A texture that cannot be read or an option
 * that does not fit is an error too, but leaves the rest of the model as it should be. */
const Model *model_import_with(Arena *arena, const ModelImport *import, Diag *diag);

static inline const Model *model_import(Arena *arena, const char *path, const char *root, Diag *diag) {
    return model_import_with(arena, &(ModelImport){.path = path, .root = root}, diag);
}

/* A block that is plainly no finished model. Its roof is grey, or magenta in place of a file that has an error. */
const Model *model_placeholder(Arena *arena, bool at_error);

/* A copy that fills a rectangle with these half sides, and shares the rest with `model`. Its height is scaled as the
 * side that shrinks more. */
const Model *model_stretched(Arena *arena, const Model *model, float half_width, float half_depth);

/* An unanimated model, with room for some triangles and none yet. */
Model *model_make_still(Arena *arena, int32_t triangle_count);
void model_add_triangle(Model *model, const vec3s corners[3], vec3s colour, bool team);

static inline int32_t model_clip_count(const Model *model) {
    return CLIP_COUNT + model->named_clip_count;
}
/* The clip for the weapon or ability called `event`, or else the one of that kind. It compares names, so keep the
 * result rather than asking in every frame. */
const Clip *model_clip_for(const Model *model, const char *event, ClipKind otherwise);

/* The indices of a model's body and turret, in full detail. */
Range model_figure_indices(const Model *model);
/* The colour and opacity of the point of a triangle at which its corners have `shares`. */
vec4s model_paint_at(const Model *model, const uint32_t corners[3], vec3s shares);
/* Whether the side's colour multiplies that paint. */
bool model_team_at(const Model *model, const uint32_t corners[3], vec3s shares);
/* Whether it has a material or a texture that takes the side's colour. */
bool model_shows_team(const Model *model);
/* The skinning matrix, which takes a vertex from its bind pose to where it is in a frame. */
mat4s model_skinning(const Model *model, const ModelVertex *vertex, int32_t frame);

mat4s joint_pose_matrix(const JointPose *pose);
JointPose joint_pose_of(mat4s matrix);
