/* Billboards (impostors), the lowest level of detail: far units and scenery as point sprites. Each shows a picture of
 * its model from the camera's angle, out of a sheet that is redrawn when the camera turns. */
#pragma once

#include "render/painter.h"
#include "render/scene.h"
#include "render/terrain/props.h"
#include "render/units/instancing.h"

/* The sheet has a row of pictures for each prop and each model that moves. As in shaders/billboard.vert. */
enum { SHEET_CELL_PIXELS = 32, SHEET_HEADINGS = 16, SHEET_MAX_ROWS = 64, NO_ROW = -1 };

/* The bounding sphere that a model's pictures show, in the model's units. */
typedef struct SheetRow {
    float radius, lift;
    const UnitVisual *visual; /* NULL for a prop, whose row is its Prop */
} SheetRow;

typedef struct SheetPlan {
    SheetRow rows[SHEET_MAX_ROWS];
    int row_count;
    int32_t model_count;         /* of the visuals */
    int row_of[RULES_MAX_TYPES]; /* NO_ROW for a building, and for what does not fit */
} SheetPlan;

typedef struct Billboard {
    vec3s at; /* the middle of its bounding sphere */
    float radius;
    Colour colour; /* the team's; alpha is how far it is lit up */
    int8_t facing_x, facing_z;
    int8_t row;
    int8_t is_scenery; /* the shader then leaves it out when it is near, where a mesh is drawn */
} Billboard;

SheetPlan sheet_plan(const Visuals *visuals);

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

/* Within a frame, before its other passes. Draws the sheet again if the camera has turned or the light has changed. */
void gpu_billboards_refresh(GpuBillboards *billboards, Painter *painter, const Scene *scene, FrameUniforms uniforms,
                            const GpuModels *models, const GpuProps *props);
/* `points` holds Billboards. */
void gpu_billboards_draw(const GpuBillboards *billboards, const Pass *pass, GpuSlice points);
