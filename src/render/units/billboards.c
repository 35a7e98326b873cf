#include "render/units/billboards.h"

#include <cglm/clipspace/ortho_rh_zo.h>
#include <string.h>

extern const Shader BILLBOARD_VERT, BILLBOARD_FRAG;

static const GpuPipelineDesc BILLBOARD_PIPELINE = {BILLBOARD_VERT,
                                                   BILLBOARD_FRAG,
                                                   {{GPU_FLOAT4, offsetof(Billboard, at), false},
                                                    {GPU_UNORM8X4, offsetof(Billboard, colour), false},
                                                    {GPU_SNORM8X4, offsetof(Billboard, facing_x), false},
                                                    {GPU_UNORM8X4, offsetof(Billboard, block), false}},
                                                   sizeof(Billboard),
                                                   .primitive = GPU_POINTS,
                                                   .blend = true,
                                                   .two_sided = true};

/* The cosines of 4 and of 20 degrees. */
static const float SAME_ANGLE = 0.9976F, NEAR_ANGLE = 0.94F;

/* The sheet's size, in cells. */
static int sheet_columns(const SheetPlan *plan) {
    return STRIP_CELLS * (1 + (int_max(plan->strip_count - 1, 0) >> sheet_block_bits(plan)));
}

static int sheet_rows(const SheetPlan *plan) {
    return int_clamp(plan->strip_count, 1, 1 << sheet_block_bits(plan));
}

void gpu_billboards_create(GpuBillboards *billboards, Arena *arena, Gpu *gpu, const SheetPlan *plan) {
    int32_t most = plan->strip_count * STRIP_CELLS * SECTION_COUNT;
    size_t size = (size_t)most * sizeof(ModelInstance) + (size_t)(plan->row_count + 1) * GPU_APPEND_ALIGNMENT;
    int cell = sheet_cell_pixels(plan);
    billboards->plan = plan;
    billboards->sheet = gpu_texture_create(
        gpu, &(GpuTextureDesc){sheet_columns(plan) * cell, sheet_rows(plan) * cell, 4, .kind = GPU_CANVAS});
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
static ModelInstance cell_instance(const SheetPlan *plan, const Eye *eye, int strip, int column) {
    const SheetRow *sphere = &plan->rows[plan->strips[strip].row];
    int x = (strip >> sheet_block_bits(plan)) * STRIP_CELLS + column;
    int y = strip % sheet_rows(plan);
    vec3s middle = vector_step(glms_vec3_scale(eye->right, (float)x + 0.5F), eye->up, (float)y + 0.5F);
    uint8_t shade = column < SHEET_HEADINGS ? 0 : UINT8_MAX;
    ModelInstance instance = sphere->visual ? visual_instance(sphere->visual, middle, (Colour){0}) : (ModelInstance){0};
    if (sphere->visual) instance.pose = (float)(plan->strips[strip].frame * sphere->visual->model->joint_count);
    instance.colour = (Colour){shade, shade, shade, 0};
    /* A model with no team paint stands in a ring, but its billboard would tell nobody whose it is. */
    if (sphere->visual && !sphere->visual->shows_team) instance.tint = (Colour){shade, shade, shade, unorm8(0.3F)};
    instance.radius = instance.upright = 0.5F / sphere->radius;
    instance.at = vector_raised(middle, -sphere->lift * instance.upright);
    instance.heading = atan2f(eye->forward.x, eye->forward.z) + 2 * GLM_PIf * (float)column / SHEET_HEADINGS;
    return instance;
}

static void draw_sources(GpuBillboards *billboards, const Pass *pass, const Scene *scene, const GpuModels *models,
                         const GpuProps *props) {
    const SheetPlan *plan = billboards->plan;
    DrawBucket bucket = scene->quality == QUALITY_LOW ? BUCKET_COARSE : BUCKET_POSED;
    Batches *batches = &billboards->batches;
    batches_clear(batches);
    for (int strip = 0; strip < plan->strip_count; strip++) {
        int32_t row = plan->strips[strip].row;
        const UnitVisual *visual = plan->rows[row].visual;
        ModelInstance instances[STRIP_CELLS];
        for (int column = 0; column < STRIP_CELLS; column++) {
            instances[column] = cell_instance(plan, scene->eye, strip, column);
            if (visual) batches_add_whole(batches, bucket, visual, &instances[column]);
        }
        if (!visual)
            gpu_props_draw(props, pass, (Prop)row, bucket_detail(bucket),
                           gpu_buffer_append(pass->gpu, billboards->stream, instances, sizeof instances));
    }
    if (!batches->count) return;
    batches_sort(batches);
    gpu_models_draw(models, pass, batches,
                    gpu_buffer_append(pass->gpu, billboards->stream, batches->sorted,
                                      (size_t)batches->count * sizeof(ModelInstance)),
                    bucket);
}

void gpu_billboards_refresh(GpuBillboards *billboards, Painter *painter, const Scene *scene, FrameUniforms uniforms,
                            const GpuModels *models, const GpuProps *props) {
    const Eye *eye = scene->eye;
    float least = glms_vec3_eqv_eps(eye->forward, billboards->last_forward) ? SAME_ANGLE : NEAR_ANGLE;
    billboards->last_forward = eye->forward;
    if (glms_vec3_dot(eye->forward, billboards->forward) > least &&
        glms_vec3_dot(eye->right, billboards->right) > least && scene->quality == billboards->quality &&
        !memcmp(scene->lighting, &billboards->lighting, sizeof(Lighting)))
        return;
    billboards->forward = eye->forward;
    billboards->right = eye->right;
    billboards->lighting = *scene->lighting;
    billboards->quality = scene->quality;

    mat4s projection;
    glm_ortho_rh_zo(0, (float)sheet_columns(billboards->plan), 0, (float)sheet_rows(billboards->plan), -1, 1,
                    projection.raw);
    uniforms.view_projection = glms_mat4_mul(projection, glms_lookat(glms_vec3_zero(), eye->forward, eye->up));
    Pass pass = painter_begin_pass_on(painter, billboards->sheet, &uniforms);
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
