/* Billboards (impostors), the lowest level of detail: far units and scenery as point sprites. Each shows a picture of
 * its model from the camera's angle, out of a sheet that is redrawn when the camera turns. Units and scenery
 * have a sheet each. */
#pragma once

#include "render/painter.h"
#include "render/scene.h"
#include "render/terrain/props.h"
#include "render/units/instancing.h"
#include "render/units/sheet_plan.h"

typedef struct Billboard {
    vec3s at; /* the middle of its bounding sphere */
    float radius;
    Colour colour; /* the team's; alpha is how far it is lit up */
    int8_t facing_x, facing_z;
    int8_t row;        /* of its strip, within the block */
    int8_t is_scenery; /* the shader then leaves it out when it is near, where a mesh is drawn */
    uint8_t block;     /* of its strip */
    uint8_t halved;    /* as its plan is */
    uint8_t unused[2];
} Billboard;

typedef struct GpuBillboards {
    const SheetPlan *plan;
    GpuTexture sheet, no_fog;
    GpuBuffer stream;
    Batches batches;

    /* What the sheet was last drawn for. */
    vec3s forward, right;
    Lighting lighting;
    Quality quality;
    vec3s last_forward; /* the eye's, at the last refresh */
} GpuBillboards;

void gpu_billboards_create(GpuBillboards *billboards, Arena *arena, Gpu *gpu, const SheetPlan *plan);
void gpu_billboards_destroy(const GpuBillboards *billboards, Gpu *gpu);

/* Within a frame, before its other passes. Draws the sheet again if the light has changed, or if the camera has turned:
 * by a little once it rests, and otherwise by much. */
void gpu_billboards_refresh(GpuBillboards *billboards, Painter *painter, const Scene *scene, FrameUniforms uniforms,
                            const GpuModels *models, const GpuProps *props);
/* `points` holds Billboards. */
void gpu_billboards_draw(const GpuBillboards *billboards, const Pass *pass, GpuSlice points);
