/* Far units and scenery as single points, each showing a picture of its model from the camera's angle. This part needs
 * no GPU. */
#pragma once

#include "render/terrain/props.h"
#include "render/units/visuals.h"

/* The sheet has a row of pictures for each prop and each model that moves. As in shaders/billboard.vert. */
enum { SHEET_CELL_PIXELS = 32, SHEET_HEADINGS = 16, SHEET_MOST_ROWS = 64, NO_ROW = -1 };

/* The ball round a model that its pictures show, in the model's units. */
typedef struct SheetRow {
    float radius, lift;
    const UnitVisual *visual; /* NULL for a prop, whose row is its Prop */
} SheetRow;

typedef struct SheetPlan {
    SheetRow rows[SHEET_MOST_ROWS];
    int row_count;
    int row_of[RULES_MAX_TYPES]; /* NO_ROW for a building, and for what does not fit */
} SheetPlan;

typedef struct Billboard {
    vec3s at; /* the middle of its ball */
    float radius;
    Colour colour; /* the team's; alpha is how far it is lit up */
    int8_t facing_x, facing_z;
    int8_t row;
    int8_t is_scenery; /* the shader then leaves it out when it is near, where a mesh is drawn */
} Billboard;

SheetPlan sheet_plan(const Visuals *visuals);
