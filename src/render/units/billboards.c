#include "render/units/billboards.h"

/* A rim of empty pixels keeps neighbours out of each other's mipmaps. */
static const float ROOM = 1.1F;

static SheetRow row_for(const UnitVisual *visual) {
    const Model *model = visual->model;
    SheetRow row = {.lift = model->height / 2, .visual = visual};
    for (int32_t i = 0; i < model->vertex_count; i++)
        row.radius = glm_max(row.radius, ROOM * glms_vec3_norm(vector_raised(model->vertices[i].at, -row.lift)));
    return row;
}

SheetPlan sheet_plan(const Visuals *visuals) {
    SheetPlan plan = {.row_count = PROP_COUNT};
    for (Prop prop = 0; prop < PROP_COUNT; prop++) {
        float lift = prop_height(prop) / 2;
        plan.rows[prop] = (SheetRow){ROOM * hypotf(lift, 1), lift, NULL};
    }
    for (int32_t type = 0; type < visuals->rules->type_count; type++) {
        const UnitVisual *visual = &visuals->visuals[type];
        int row = PROP_COUNT;
        while (row < plan.row_count && plan.rows[row].visual->model != visual->model) row++;
        plan.row_of[type] = visual->type->footprint || row == SHEET_MOST_ROWS ? NO_ROW : row;
        if (plan.row_of[type] == plan.row_count) plan.rows[plan.row_count++] = row_for(visual);
    }
    return plan;
}
