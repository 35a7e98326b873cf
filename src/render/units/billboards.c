#include "render/units/billboards.h"

#include <cglm/clipspace/ortho_rh_zo.h>
#include <string.h>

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
    SheetPlan plan = {.row_count = PROP_COUNT, .model_count = visuals->model_count};
    for (Prop prop = 0; prop < PROP_COUNT; prop++) {
        float lift = prop_height(prop) / 2;
        plan.rows[prop] = (SheetRow){ROOM * hypotf(lift, 1), lift, NULL};
    }
    for (int32_t type = 0; type < visuals->rules->type_count; type++) {
        const UnitVisual *visual = &visuals->visuals[type];
        int row = PROP_COUNT;
        while (row < plan.row_count && plan.rows[row].visual->model != visual->model) row++;
        plan.row_of[type] = visual->type->footprint || row == SHEET_MAX_ROWS ? NO_ROW : row;
        if (plan.row_of[type] == plan.row_count) plan.rows[plan.row_count++] = row_for(visual);
    }
    return plan;
}

extern const Shader BILLBOARD_VERT, BILLBOARD_FRAG;

static const GpuPipelineDesc BILLBOARD_PIPELINE = {BILLBOARD_VERT,
                                                   BILLBOARD_FRAG,
                                                   {{GPU_FLOAT4, offsetof(Billboard, at), false},
                                                    {GPU_UNORM8X4, offsetof(Billboard, colour), false},
                                                    {GPU_SNORM8X4, offsetof(Billboard, facing_x), false}},
                                                   sizeof(Billboard),
                                                   .primitive = GPU_POINTS,
                                                   .blend = true,
                                                   .two_sided = true};

/* Each heading is there twice, for a black team and a white one. Any other is a mix of the two. */
enum { SHEET_COLUMNS = 2 * SHEET_HEADINGS };
/* The cosine of 4 degrees. */
static const float SAME_ANGLE = 0.9976F;

void gpu_billboards_create(GpuBillboards *billboards, Arena *arena, Gpu *gpu, const SheetPlan *plan) {
    int32_t most = plan->row_count * SHEET_COLUMNS * SECTION_COUNT;
    size_t size = (size_t)most * sizeof(ModelInstance) + (size_t)(PROP_COUNT + 1) * GPU_APPEND_ALIGNMENT;
    billboards->plan = plan;
    billboards->sheet =
        gpu_texture_create(gpu, &(GpuTextureDesc){SHEET_COLUMNS * SHEET_CELL_PIXELS,
                                                  plan->row_count * SHEET_CELL_PIXELS, 4, .kind = GPU_CANVAS});
    billboards->no_fog =
        gpu_texture_create(gpu, &(GpuTextureDesc){1, 1, 2, .pixels = (uint8_t[]){UINT8_MAX, UINT8_MAX}});
    billboards->stream = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = size});
    batches_init(&billboards->batches, arena, most, plan->model_count);
}

void gpu_billboards_destroy(const GpuBillboards *billboards, Gpu *gpu) {
    gpu_texture_destroy(gpu, billboards->sheet);
    gpu_texture_destroy(gpu, billboards->no_fog);
    gpu_buffer_destroy(gpu, billboards->stream);
}

/* The sheet is a wall of models that faces the eye, with a cell of one tile for each. */
static ModelInstance cell_instance(const SheetPlan *plan, const Eye *eye, int row, int column) {
    const SheetRow *sphere = &plan->rows[row];
    vec3s middle = vector_step(glms_vec3_scale(eye->right, (float)column + 0.5F), eye->up, (float)row + 0.5F);
    uint8_t shade = column < SHEET_HEADINGS ? 0 : UINT8_MAX;
    ModelInstance instance = sphere->visual ? visual_instance(sphere->visual, middle, (Colour){0}) : (ModelInstance){0};
    instance.colour = (Colour){shade, shade, shade, 0};
    instance.radius = instance.upright = 0.5F / sphere->radius;
    instance.at = vector_raised(middle, -sphere->lift * instance.upright);
    instance.heading = atan2f(eye->forward.x, eye->forward.z) + 2 * GLM_PIf * (float)column / SHEET_HEADINGS;
    return instance;
}

static void draw_sources(GpuBillboards *billboards, const Pass *pass, const Scene *scene, const GpuModels *models,
                         const GpuProps *props) {
    const SheetPlan *plan = billboards->plan;
    DrawBucket bucket = scene->quality == QUALITY_LOW ? BUCKET_COARSE : BUCKET_STILL;
    Batches *batches = &billboards->batches;
    batches_clear(batches);
    for (int row = 0; row < plan->row_count; row++) {
        const UnitVisual *visual = plan->rows[row].visual;
        ModelInstance instances[SHEET_COLUMNS];
        for (int column = 0; column < SHEET_COLUMNS; column++) {
            instances[column] = cell_instance(plan, scene->eye, row, column);
            if (visual) batches_add_whole(batches, bucket, visual, &instances[column]);
        }
        if (!visual)
            gpu_props_draw(props, pass, (Prop)row, bucket_detail(bucket),
                           gpu_buffer_append(pass->gpu, billboards->stream, instances, sizeof instances));
    }
    batches_sort(batches);
    gpu_models_draw(models, pass, batches,
                    gpu_buffer_append(pass->gpu, billboards->stream, batches->sorted,
                                      (size_t)batches->count * sizeof(ModelInstance)),
                    bucket);
}

void gpu_billboards_refresh(GpuBillboards *billboards, Painter *painter, const Scene *scene, FrameUniforms uniforms,
                            const GpuModels *models, const GpuProps *props) {
    const Eye *eye = scene->eye;
    if (glms_vec3_dot(eye->forward, billboards->forward) > SAME_ANGLE &&
        glms_vec3_dot(eye->right, billboards->right) > SAME_ANGLE && scene->quality == billboards->quality &&
        !memcmp(scene->lighting, &billboards->lighting, sizeof(Lighting)))
        return;
    billboards->forward = eye->forward;
    billboards->right = eye->right;
    billboards->lighting = *scene->lighting;
    billboards->quality = scene->quality;

    mat4s projection;
    glm_ortho_rh_zo(0, SHEET_COLUMNS, 0, (float)billboards->plan->row_count, -1, 1, projection.raw);
    uniforms.view_projection = glms_mat4_mul(projection, glms_lookat(glms_vec3_zero(), eye->forward, eye->up));
    Pass pass = painter_begin_pass_on(painter, billboards->sheet, &uniforms);
    pass.on_canvas = true;
    pass.shared.textures[TEXTURE_FOG] = billboards->no_fog;
    draw_sources(billboards, &pass, scene, models, props);
    gpu_pass_end(pass.gpu);
}

void gpu_billboards_draw(const GpuBillboards *billboards, const Pass *pass, GpuSlice points) {
    GpuDraw draw = pass_draw_with(pass, &BILLBOARD_PIPELINE);
    draw.textures[TEXTURE_OWN] = billboards->sheet;
    draw.vertices = points;
    draw.count = (int32_t)(points.size / sizeof(Billboard));
    gpu_draw(pass->gpu, &draw);
}
