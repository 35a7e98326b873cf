#include "render/showcase.h"

#include "render/eye.h"
#include "render/painter.h"
#include "render/palette.h"
#include "render/post_processing.h"
#include "render/shadow_map.h"
#include "render/units/instancing.h"

#include <cglm/clipspace/ortho_rh_zo.h>

enum { SUBJECT, PLINTH, MODEL_COUNT };

/* Holds the model both at rest and in the frame that is shown. */
typedef struct BoundingSphere {
    vec3s centre;
    float radius;
} BoundingSphere;

static void add_cube(Model *model, const Voxel *voxel, float half) {
    vec3s colour = glms_vec3_divs(vector(voxel->colour[0], voxel->colour[1], voxel->colour[2]), UINT8_MAX);
    for (int face = 0; face < 6; face++) {
        float out = face < 3 ? half : -half;
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i] = voxel->at;
            corners[i].raw[face % 3] += out;
            corners[i].raw[(face + 1) % 3] += i == 1 || i == 2 ? out : -out;
            corners[i].raw[(face + 2) % 3] += i < 2 ? -half : half;
        }
        model_add_triangle(model, corners, colour, voxel->team);
        model_add_triangle(model, (vec3s[]){corners[0], corners[2], corners[3]}, colour, voxel->team);
    }
}

/* The cubes stand a little apart, so that each can be seen. */
static const Model *model_of_voxels(Arena *arena, const Voxels *voxels) {
    Model *model = model_make_still(arena, 12 * voxels->count);
    for (int32_t i = 0; i < voxels->count; i++) add_cube(model, &voxels->list[i], 0.46F * voxels->size);
    return model;
}

static const Model *plinth(Arena *arena) {
    enum { SIDES = 64 };
    Model *model = model_make_still(arena, SIDES);
    for (int side = 0; side < SIDES; side++) {
        const vec3s corners[] = {glms_vec3_zero(), heading_vector(2 * GLM_PIf * (float)side / SIDES),
                                 heading_vector(2 * GLM_PIf * (float)(side + 1) / SIDES)};
        model_add_triangle(model, corners, vector(0.66F, 0.68F, 0.64F), false);
    }
    return model;
}

static BoundingSphere sphere_around(const Model *model, int32_t frame) {
    BoundingSphere sphere = {vector(0, model->height / 2, 0), 1};
    for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++) {
        vec3s posed = glms_mat4_mulv3(model_skinning(model, vertex, frame), vertex->bound_at, 1);
        sphere.radius = fmaxf(sphere.radius, glms_vec3_distance(vertex->at, sphere.centre));
        sphere.radius = fmaxf(sphere.radius, glms_vec3_distance(posed, sphere.centre));
    }
    return sphere;
}

static FrameUniforms uniforms_for(const ShowcaseDesc *desc, BoundingSphere sphere) {
    const float pitch = 0.5F;
    float narrowness = glm_max((float)desc->height / (float)desc->width, 1);
    float distance = 1.1F * narrowness * sphere.radius / EYE_HALF_FIELD;
    Eye eye = eye_look(vector_step(sphere.centre, vector(0, sinf(pitch), cosf(pitch)), distance), sphere.centre,
                       desc->width, desc->height);
    vec3s sun = lighting_sun(&LIGHTING_DEFAULT);
    float reach = 2 * sphere.radius;
    mat4s lens;
    glm_ortho_rh_zo(-reach, reach, -reach, reach, -reach, 2 * reach, lens.raw);
    mat4s toward = glms_lookat(glms_vec3_add(sphere.centre, sun), sphere.centre, vector(0, 1, 0));
    return (FrameUniforms){.view_projection = eye.view_projection,
                           .shadow_projection = glms_mat4_mul(lens, toward),
                           .eye = eye.position,
                           .focal = eye.focal,
                           .sun = sun,
                           .shadow_texel = 2 * reach / SHADOW_MAP_SIDE,
                           .sunlight = lighting_sunlight(&LIGHTING_DEFAULT),
                           .skylight = lighting_skylight(&LIGHTING_DEFAULT),
                           .map_size = glms_vec2_one(),
                           .screen_size = {{eye.width, eye.height}}};
}

static void arrange(Batches *batches, const Visuals *visuals, const ShowcaseDesc *desc, BoundingSphere sphere) {
    UnitVisual subject = {.model = visuals->models[SUBJECT], .model_index = SUBJECT, .radius = 1};
    ModelInstance instance = visual_instance(&subject, glms_vec3_zero(), palette_player(desc->player));
    instance.heading = desc->heading;
    instance.pose = desc->voxels ? 0 : (float)(desc->frame * desc->model->joint_count);
    batches_add_whole(batches, BUCKET_POSED, &subject, &instance);

    UnitVisual stand = {.model = visuals->models[PLINTH], .model_index = PLINTH, .radius = sphere.radius};
    float sunk = desc->voxels ? desc->voxels->size / 2 : 0.005F;
    instance = visual_instance(&stand, vector(0, -sunk, 0), (Colour){0});
    batches_add_whole(batches, BUCKET_POSED, &stand, &instance);
    batches_sort(batches);
}

const uint8_t *showcase_draw(Arena *arena, const ShowcaseDesc *desc) {
    Gpu *gpu = desc->gpu;
    Visuals *visuals = ARENA_NEW(arena, Visuals);
    visuals->models[SUBJECT] = desc->voxels ? model_of_voxels(arena, desc->voxels) : desc->model;
    visuals->models[PLINTH] = plinth(arena);
    visuals->model_count = MODEL_COUNT;
    BoundingSphere sphere = sphere_around(desc->model, desc->frame);
    Batches *batches = ARENA_NEW(arena, Batches);
    batches_init(batches, arena, MODEL_COUNT * SECTION_COUNT, visuals->model_count);
    arrange(batches, visuals, desc, sphere);

    Painter *painter = painter_create(arena, gpu);
    GpuModels models = gpu_models_create(gpu, visuals);
    GpuSlice instances = {.size = (size_t)batches->count * sizeof(ModelInstance)};
    instances.buffer = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, instances.size, batches->sorted});
    GpuTexture no_fog =
        gpu_texture_create(gpu, &(GpuTextureDesc){1, 1, 2, .pixels = (uint8_t[]){UINT8_MAX, UINT8_MAX}});
    GpuTexture shadows =
        gpu_texture_create(gpu, &(GpuTextureDesc){SHADOW_MAP_SIDE, SHADOW_MAP_SIDE, .kind = GPU_SHADOW_MAP});

    FrameUniforms uniforms = uniforms_for(desc, sphere);
    PostProcessing post = {0};
    post_processing_fit(&post, gpu, uniforms.screen_size, desc->quality);
    if (!painter_begin_frame(painter, &uniforms, NULL)) return NULL;
    uniforms.view_projection = uniforms.shadow_projection;
    Pass pass = painter_begin_pass_on(painter, shadows, &uniforms);
    pass.variant = VARIANT_CASTING;
    gpu_models_draw(&models, &pass, batches, instances, BUCKET_POSED);
    gpu_pass_end(gpu);

    pass = post_processing_begin(&post, painter);
    pass.variant = desc->quality == QUALITY_LOW ? VARIANT_PLAIN : VARIANT_DETAILED;
    pass.shared.textures[TEXTURE_FOG] = no_fog;
    pass.shared.textures[TEXTURE_SHADOWS] = shadows;
    gpu_models_draw(&models, &pass, batches, instances, BUCKET_POSED);
    post_processing_finish(&post, painter);
    painter_end_frame(painter, NULL);
    uint8_t *rgba = ARENA_RAW_ARRAY(arena, uint8_t, (size_t)4 * (size_t)desc->width * (size_t)desc->height);
    return gpu_read_pixels(gpu, rgba) ? rgba : NULL;
}
