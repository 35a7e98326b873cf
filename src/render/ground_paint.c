#include "render/ground_paint.h"

#include "render/ground_fields.h"

static GpuTexture upload_fields(Gpu *gpu, const Surface *surface, Field first) {
    const Terrain *terrain = surface->terrain;
    int32_t count = terrain->width * terrain->depth;
    Arena scratch = {0};
    uint8_t *texels = ARENA_RAW_ARRAY(&scratch, uint8_t, 4 * count);
    for (int channel = 0; channel < 4; channel++) {
        Grid field = ground_field_make(&scratch, surface, (Field)((int)first + channel));
        for (int32_t i = 0; i < count; i++) texels[4 * i + channel] = field.bytes[i];
    }
    GpuTexture texture =
        gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, 4, .pixels = texels});
    arena_free(&scratch);
    return texture;
}

static GpuTexture make_picture(Gpu *gpu, const Terrain *terrain) {
    /* The budget keeps the painting to a blink on a software driver. */
    enum { FINEST = 12, TEXEL_BUDGET = 2500000 };
    float scale = glm_min(FINEST, glm_max(sqrtf(TEXEL_BUDGET / (float)(terrain->width * terrain->depth)), 1));
    return gpu_texture_create(gpu,
                              &(GpuTextureDesc){int_min((int32_t)(scale * (float)terrain->width), GPU_MAX_TEXTURE_SIDE),
                                                int_min((int32_t)(scale * (float)terrain->depth), GPU_MAX_TEXTURE_SIDE),
                                                4, .kind = GPU_CANVAS});
}

GroundPaint ground_paint_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery) {
    GroundPaint paint = {.fields = {upload_fields(gpu, surface, FIELD_DIRT), upload_fields(gpu, surface, FIELD_WATER)},
                         .picture = make_picture(gpu, surface->terrain),
                         .light = ground_light_make(arena, surface, scenery),
                         .water = ground_field_make(arena, surface, FIELD_WATER)};
    paint.light_texture =
        gpu_texture_create(gpu, &(GpuTextureDesc){paint.light.shape.width, paint.light.shape.depth, .channels = 2});
    return paint;
}

void ground_paint_destroy(const GroundPaint *paint, Gpu *gpu) {
    for (int i = 0; i < COUNT_OF(paint->fields); i++) gpu_texture_destroy(gpu, paint->fields[i]);
    gpu_texture_destroy(gpu, paint->light_texture);
    gpu_texture_destroy(gpu, paint->picture);
}

static bool lights_alike(const Ambience *a, const Ambience *b) {
    return a->sun_bearing == b->sun_bearing && a->sun_height == b->sun_height && a->sun_strength == b->sun_strength &&
           a->sun_warmth == b->sun_warmth && a->sky_strength == b->sky_strength;
}

void ground_paint_update(GroundPaint *paint, Gpu *gpu, const Scene *scene) {
    if (!lights_alike(scene->ambience, &paint->wanted)) paint->wanted_since = scene->clock_seconds;
    paint->wanted = *scene->ambience;
    bool rests = scene->clock_seconds - paint->wanted_since >= PAINT_REST_SECONDS;
    paint->due = scene->quality == QUALITY_LOW &&
                 (!paint->has_picture || (rests && !lights_alike(&paint->wanted, &paint->painted)));
    if (paint->due) ground_light_cast(&paint->light, ambience_sun(&paint->wanted));
    if (paint->due || !paint->has_light) gpu_texture_update(gpu, paint->light_texture, paint->light.texels);
    paint->has_light = true;
}

Pass ground_paint_begin(GroundPaint *paint, Painter *painter, FrameUniforms uniforms) {
    paint->painted = paint->wanted;
    paint->has_picture = true;
    vec2s size = uniforms.map_size;
    uniforms.view_projection = (mat4s){{{2 / size.x, 0, 0, 0}, {0}, {0, 2 / size.y, 0, 0}, {-1, -1, 0.5F, 1}}};
    Pass pass = painter_begin_pass_on(painter, paint->picture, &uniforms);
    ground_paint_bind(paint, &pass);
    return pass;
}

void ground_paint_bind(const GroundPaint *paint, Pass *pass) {
    pass->shared.textures[TEXTURE_OWN] = paint->fields[0];
    pass->shared.textures[TEXTURE_OWN + 1] = paint->fields[1];
    pass->shared.textures[TEXTURE_OWN + 2] = paint->light_texture;
}
