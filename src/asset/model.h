/* A model in the engine's own form, whatever file it came from. It stands on the origin, faces +z, and is scaled so
 * that a unit's radius, or half a building's side, is one. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { MODEL_MAX_TRIANGLES = 200000, MODEL_MAX_NODES = 4096, MODEL_MAX_JOINTS = 128 };
/* Of all its clips together, in frames times joints. Longer clips are sampled less often. */
enum { MODEL_MAX_POSES = 4096 };

typedef enum Detail { DETAIL_FULL, DETAIL_COARSE, DETAIL_COUNT } Detail;

/* The turret turns by itself, and the load shows only while something is carried. */
typedef enum Section { SECTION_BODY, SECTION_TURRET, SECTION_LOAD, SECTION_COUNT } Section;

typedef enum ClipKind { CLIP_IDLE, CLIP_WALK, CLIP_ATTACK, CLIP_WORK, CLIP_COUNT } ClipKind;

typedef struct Range {
    int32_t first, count;
} Range;

/* At rest. */
typedef struct ModelVertex {
    vec3s at, normal;
    vec3s colour; /* as the display shows it */
    float glow;   /* the share of that which needs no light */
    bool team;    /* the side's colour multiplies it */
    uint8_t joint;
} ModelVertex;

/* The rows of the matrix that takes a joint's vertices from rest to where they are in one frame. */
typedef struct JointPose {
    float rows[3][4];
} JointPose;

/* Its frames are evenly spaced, and the one after the last is the first. */
typedef struct Clip {
    float seconds; /* 0 if the file lacks it; `frames` then holds those of the idle clip, or the rest pose */
    Range frames;
} Clip;

typedef struct Model {
    ModelVertex *vertices;
    uint32_t *indices; /* of triangles, counter-clockwise as seen from the front */
    int32_t vertex_count, index_count;
    Range sections[DETAIL_COUNT][SECTION_COUNT]; /* of indices. With no coarse level, both are the full one */

    float height;
    vec3s muzzle; /* where shots and a tool's sparks start */
    vec3s pivot;  /* on the upright axis that the turret turns about */

    JointPose *poses; /* by frame, and then by joint. Frame 0 is the rest pose, and joint 0 never moves */
    int32_t frame_count, joint_count;
    Clip clips[CLIP_COUNT];
} Model;

/* Reads any format that Assimp does. NULL when it cannot, with the reason. */
const Model *model_import(Arena *arena, const char *path, Diag *diag);
/* A block that is plainly no finished model. */
const Model *model_placeholder(Arena *arena);

/* Where less of a surface than this is opaque, it is not there. */
#define MODEL_MASK_CUTOFF 0.5F

/* The indices of its body and its turret, in full detail. */
Range model_figure_indices(const Model *model);
/* The colour and opacity of the point of a triangle at which its corners have `shares`. */
vec4s model_paint_at(const Model *model, const uint32_t corners[3], vec3s shares);
