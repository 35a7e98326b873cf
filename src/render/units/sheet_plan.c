#include "render/units/sheet_plan.h"

#include "render/terrain/terrain_visuals.h"

#include <assert.h>

/* A rim of empty pixels keeps neighbours out of each other's mipmaps. */
static const float ROOM = 1.1F;

/* The strips that fit a texture with whole cells. Halved cells make room for four times as many. */
enum {
    WHOLE_STRIPS = GPU_MAX_TEXTURE_SIDE / SHEET_CELL_PIXELS * (GPU_MAX_TEXTURE_SIDE / SHEET_CELL_PIXELS / STRIP_CELLS)
};
static_assert(4 * WHOLE_STRIPS == SHEET_MAX_ROWS, "every row has room for a strip");

static const ClipKind CLIP_KINDS[SHEET_ACT_COUNT] = {CLIP_IDLE, CLIP_WALK, CLIP_ATTACK, CLIP_WORK};
/* Where in its clip's first step a frame is taken: at the ends of a sway, and early in a recoil. */
static const float FRAME_OFFSETS[SHEET_ACT_COUNT] = {0.5F, 0, 0.3F, 0.5F};

/* The frames of each act, and whether cells are halved, from the best choice down. */
static const struct {
    int frames[SHEET_ACT_COUNT];
    bool halved;
} GRADES[] = {{{2, 4, 2, 2}, false}, {{1, 4, 1, 0}, false}, {{1, 2, 1, 0}, false}, {{1, 2, 0, 0}, false},
              {{2, 4, 2, 2}, true},  {{1, 4, 1, 0}, true},  {{1, 2, 0, 0}, true},  {{1, 0, 0, 0}, true}};

/* A heavier model gets no more frames than these, since the sheet draws it once for every cell. */
enum { HEAVY_TRIANGLES = 8000 };
static const int HEAVY_FRAMES[SHEET_ACT_COUNT] = {1, 2, 1, 0};

static int frames_of(const UnitVisual *visual, SheetAct act, int grade) {
    const Clip *clips = visual->model->clips;
    if (clips[CLIP_KINDS[act]].seconds <= 0) return act == SHEET_IDLE;
    /* What hovers moves in its idle clip, which so gets the frames of the walk. */
    SheetAct counted = act == SHEET_IDLE && clips[CLIP_WALK].seconds <= 0 ? SHEET_WALK : act;
    int frames = GRADES[grade].frames[counted];
    if (visual->triangles[DETAIL_FULL] > HEAVY_TRIANGLES) frames = int_min(frames, HEAVY_FRAMES[counted]);
    return int_max(frames, act == SHEET_IDLE);
}

static bool grade_fits(const SheetPlan *plan, int grade) {
    int strips = 0;
    for (const SheetRow *row = plan->rows; row < plan->rows + plan->row_count; row++)
        for (SheetAct act = 0; act < SHEET_ACT_COUNT; act++) strips += frames_of(row->visual, act, grade);
    return strips <= (GRADES[grade].halved ? SHEET_MAX_ROWS : WHOLE_STRIPS);
}

/* Widens a row's sphere to hold one frame. A large model is only sampled, which ROOM allows for. */
static void hold_frame(SheetRow *row, int32_t frame) {
    enum { MOST_SAMPLES = 8192 };
    const Model *model = row->visual->model;
    for (int32_t i = 0; i < model->vertex_count; i += 1 + model->vertex_count / MOST_SAMPLES) {
        const ModelVertex *vertex = &model->vertices[i];
        vec3s at = glms_mat4_mulv3(model_skinning(model, vertex, frame), vertex->bound_at, 1);
        row->radius = glm_max(row->radius, ROOM * glms_vec3_norm(vector_raised(at, -row->lift)));
    }
}

const SheetPlan *sheet_plan_scenery(Arena *arena, const Visuals *visuals) {
    SheetPlan *plan = ARENA_NEW(arena, SheetPlan);
    plan->model_count = visuals->model_count;
    plan->row_count = plan->strip_count = visuals->terrain->prop_count;
    for (int32_t prop = 0; prop < plan->row_count; prop++) {
        const PropLook *look = &visuals->terrain->props[prop];
        SheetRow *row = &plan->rows[prop];
        *row = (SheetRow){.lift = look->height / 2, .visual = look->visual};
        if (look->visual)
            hold_frame(row, 0);
        else
            row->radius = ROOM * hypotf(row->lift, 1);
        plan->strips[prop].row = prop;
    }
    return plan;
}

static void add_strips(SheetPlan *plan, int32_t index, int grade) {
    SheetRow *row = &plan->rows[index];
    for (SheetAct act = 0; act < SHEET_ACT_COUNT; act++) {
        const Clip *clip = &row->visual->model->clips[CLIP_KINDS[act]];
        int count = frames_of(row->visual, act, grade);
        row->clips[act] = (SheetClip){{plan->strip_count, count}, clip->seconds > 0 ? 1 / clip->seconds : 0};
        for (int step = 0; step < count; step++) {
            /* Two frames of a walk are its two strides. */
            float share =
                ((float)step + FRAME_OFFSETS[count == 2 && act == SHEET_WALK ? SHEET_IDLE : act]) / (float)count;
            int32_t frame = clip->frames.first + (int32_t)(share * (float)clip->frames.count);
            plan->strips[plan->strip_count++] = (SheetStrip){index, frame};
            hold_frame(row, frame);
        }
    }
}

const SheetPlan *sheet_plan_units(Arena *arena, const Visuals *visuals) {
    SheetPlan *plan = ARENA_NEW(arena, SheetPlan);
    plan->model_count = visuals->model_count;
    for (int32_t type = 0; type < visuals->rules->type_count; type++) {
        const UnitVisual *visual = &visuals->visuals[type];
        int row = 0;
        while (row < plan->row_count && plan->rows[row].visual->model != visual->model) row++;
        plan->row_of[type] = visual->type->footprint || row == SHEET_MAX_ROWS ? NO_ROW : row;
        if (plan->row_of[type] == plan->row_count)
            plan->rows[plan->row_count++] = (SheetRow){.lift = visual->model->height / 2, .visual = visual};
    }
    int grade = 0;
    while (grade < COUNT_OF(GRADES) - 1 && !grade_fits(plan, grade)) grade++;
    plan->halved = GRADES[grade].halved;
    for (int32_t row = 0; row < plan->row_count; row++) add_strips(plan, row, grade);
    return plan;
}
