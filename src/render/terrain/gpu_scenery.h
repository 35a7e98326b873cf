/* Draws trees and rocks, with frustum culling by chunk and level of detail: meshes near the eye, and billboards
 * beyond. */
#pragma once

#include "render/mesh.h"
#include "render/scene.h"
#include "render/terrain/scenery.h"
#include "render/units/billboards.h"

typedef struct GpuScenery {
    SceneryDesc desc;
    Scenery placed;
    Arena arena; /* of `placed` */
    GpuProps props;
    GpuBuffer billboards, stream;
    int32_t *first_billboards; /* by chunk, and then their count */

    /* Of the present frame. */
    float mesh_distance;
    int32_t *near_chunks;
    ModelInstance *near; /* by prop, and then by detail */
    Range near_runs[MAX_PROPS][DETAIL_COUNT];
    Batches batches; /* those of `near` that are the game's models */
    GpuSlice near_slice, batches_slice, far_slice;
    int32_t near_count;
} GpuScenery;

GpuScenery gpu_scenery_create(Arena *arena, Gpu *gpu, const SceneryDesc *desc, const SheetPlan *plan);
void gpu_scenery_destroy(GpuScenery *scenery, Gpu *gpu);
/* Follows an edit of the map, between frames. */
void gpu_scenery_reshape(GpuScenery *scenery, Gpu *gpu, const SheetPlan *plan, const DirtyTiles *dirty);

void gpu_scenery_prepare(GpuScenery *scenery, const Scene *scene);
void gpu_scenery_upload(GpuScenery *scenery, Gpu *gpu);
/* Draws the meshes. The rest is `far_slice`, for gpu_billboards_draw. */
void gpu_scenery_draw(const GpuScenery *scenery, const GpuModels *models, const Pass *pass);
