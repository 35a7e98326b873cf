/* The sheet of pictures that billboards show, and their drawing. */
#pragma once

#include "render/painter.h"
#include "render/terrain/gpu_scenery.h"
#include "render/units/gpu_models.h"

typedef struct GpuBillboards {
    const SheetPlan *plan;
    GpuTexture sheet, no_fog;
    GpuBuffer stream;
    Batches batches;

    /* What the sheet was last drawn for. */
    vec3s forward, right;
    Lighting lighting;
    Quality quality;
} GpuBillboards;

void gpu_billboards_create(GpuBillboards *billboards, Arena *arena, Gpu *gpu, const SheetPlan *plan);
void gpu_billboards_destroy(const GpuBillboards *billboards, Gpu *gpu);

typedef struct BillboardSources {
    const GpuModels *models;
    const GpuScenery *scenery;
} BillboardSources;

/* Within a frame, before its other passes. Draws the sheet again if the camera has turned or the light has changed. */
void gpu_billboards_refresh(GpuBillboards *billboards, Painter *painter, const Scene *scene, FrameUniforms uniforms,
                            const BillboardSources *sources);
/* `points` holds Billboards. */
void gpu_billboards_draw(const GpuBillboards *billboards, const Pass *pass, GpuSlice points);
