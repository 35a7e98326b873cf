/* The layout of a sheet of billboards' pictures. A strip holds one pose of one model from every heading, and a model
 * has a strip for each of a few frames of its clips. Making a plan needs no GPU. */
#pragma once

#include "render/units/visuals.h"

/* A strip has each heading twice, for a black team and a white one. Any other is a mix of the two. As in
 * shaders/billboard.vert. */
enum { SHEET_HEADINGS = 16, STRIP_CELLS = 2 * SHEET_HEADINGS };
enum { SHEET_CELL_PIXELS = 32, SHEET_MAX_ROWS = 512, NO_ROW = -1 };

/* What a billboard can be seen to do. */
typedef enum SheetAct { SHEET_IDLE, SHEET_WALK, SHEET_ATTACK, SHEET_WORK, SHEET_ACT_COUNT } SheetAct;

typedef struct SheetClip {
    Range strips; /* none if the model lacks the clip or the sheet the room, but always some for SHEET_IDLE */
    float rate;   /* times a second */
} SheetClip;

/* One model's pictures. They show its bounding sphere, which is in the model's units. */
typedef struct SheetRow {
    float radius, lift;
    const UnitVisual *visual; /* NULL for a built-in prop, whose row is its Prop */
    SheetClip clips[SHEET_ACT_COUNT];
} SheetRow;

typedef struct SheetStrip {
    int32_t row, frame; /* of the plan, and of that row's model */
} SheetStrip;

typedef struct SheetPlan {
    SheetRow rows[SHEET_MAX_ROWS];
    SheetStrip strips[SHEET_MAX_ROWS]; /* up the sheet, in one block after another */
    int row_count, strip_count;
    bool halved;                 /* its cells have half of SHEET_CELL_PIXELS, to make room */
    int32_t model_count;         /* of the visuals */
    int row_of[RULES_MAX_TYPES]; /* NO_ROW for a building, and for what does not fit */
} SheetPlan;

/* The plan for trees and rocks, whose rows and strips are numbered as the props are. */
const SheetPlan *sheet_plan_scenery(Arena *arena, const Visuals *visuals);
/* The plan for the models that move. The more there are, the fewer frames each has. */
const SheetPlan *sheet_plan_units(Arena *arena, const Visuals *visuals);

static inline int sheet_cell_pixels(const SheetPlan *plan) {
    return SHEET_CELL_PIXELS >> plan->halved;
}

/* The base 2 logarithm of the strips in a block, which is as tall as a texture can be. */
static inline int sheet_block_bits(const SheetPlan *plan) {
    return __builtin_ctz(GPU_MAX_TEXTURE_SIDE / SHEET_CELL_PIXELS) + plan->halved;
}
