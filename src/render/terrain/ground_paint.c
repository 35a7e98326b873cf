#include "render/terrain/ground_paint.h"

#include "render/terrain/ground_fields.h"

#include <string.h>

static void fill_fields(const GroundPaint *paint, const Surface *surface, TileBox tiles) {
    /* A field looks one tile off, and is then blurred. */
    TileBox read = grid_clip(&paint->water, tiles, BLUR_REACH + 1);
    Terrain cropped;
    Surface part = surface_crop(surface, read, &cropped);
    SCOPED Arena scratch = {0};
    for (GroundField field = 0; field < FIELD_COUNT; field++) {
        Grid made = ground_field_make(&scratch, &part, field);
        for (int32_t z = tiles.z0; z < tiles.z1; z++)
            for (int32_t x = tiles.x0; x < tiles.x1; x++) {
                uint8_t value = *grid_at(&made, x - read.x0, z - read.z0);
                paint->field_texels[field / 4][4 * grid_index(&paint->water, x, z) + (int)field % 4] = value;
                if (field == FIELD_WATER) *grid_at(&paint->water, x, z) = value;
            }
    }
    if (!paint->looks->styles_ground) return;
    const OwnKinds *own = ground_own_kinds_make(&scratch, &cropped, ground_look_is_own(paint->looks, TERRAIN_FOREST));
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        memcpy(&paint->field_texels[2][4 * grid_index(&paint->water, tiles.x0, z)],
               &own[(z - read.z0) * cropped.width + tiles.x0 - read.x0], (size_t)(tiles.x1 - tiles.x0) * sizeof *own);
}

static void make_fields(GroundPaint *paint, Arena *arena, Gpu *gpu, const Surface *surface, bool editable) {
    int32_t width = paint->water.width;
    int32_t depth = paint->water.depth;
    SCOPED Arena scratch = {0};
    for (int i = 0; i < paint->field_count; i++)
        paint->field_texels[i] = ARENA_RAW_ARRAY(editable ? arena : &scratch, uint8_t, 4 * width * depth);
    fill_fields(paint, surface, (TileBox){0, 0, width, depth});
    for (int i = 0; i < paint->field_count; i++) {
        paint->fields[i] = gpu_texture_create(
            gpu, &(GpuTextureDesc){width, depth, 4, .pixels = editable ? NULL : paint->field_texels[i]});
        if (!editable) paint->field_texels[i] = NULL;
    }
    paint->fields_changed = editable;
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

static void upload_looks(GroundPaint *paint, Gpu *gpu) {
    const GroundLooks *looks = paint->looks;
    Rgba black = {0};
    Image atlas = looks->atlas.texels ? looks->atlas : (Image){.texels = &black, .width = 1, .height = 1};
    paint->looks_table = gpu_texture_create(
        gpu, &(GpuTextureDesc){sizeof(GroundLook) / sizeof(vec4s), TERRAIN_LOOK_COUNT, 4, looks->looks, GPU_FLOATS});
    paint->looks_atlas =
        gpu_texture_create(gpu, &(GpuTextureDesc){atlas.width, atlas.height, 4, atlas.texels, GPU_PICTURE});
}

GroundPaint ground_paint_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery,
                              const GroundLooks *looks, bool editable) {
    const Terrain *terrain = surface->terrain;
    GroundPaint paint = {looks,
                         .field_count = looks->styles_ground ? 3 : 2,
                         .picture = make_picture(gpu, terrain),
                         .light = ground_light_make(arena, surface, scenery),
                         .water = grid_make(arena, terrain->width, terrain->depth),
                         .painted = LIGHTING_DEFAULT};
    make_fields(&paint, arena, gpu, surface, editable);
    upload_looks(&paint, gpu);
    if (editable) paint.last_picture = make_picture(gpu, terrain);
    paint.light_texture =
        gpu_texture_create(gpu, &(GpuTextureDesc){paint.light.shape.width, paint.light.shape.depth, .channels = 2});
    return paint;
}

void ground_paint_destroy(const GroundPaint *paint, Gpu *gpu) {
    for (int i = 0; i < paint->field_count; i++) gpu_texture_destroy(gpu, paint->fields[i]);
    gpu_texture_destroy(gpu, paint->looks_table);
    gpu_texture_destroy(gpu, paint->looks_atlas);
    gpu_texture_destroy(gpu, paint->light_texture);
    gpu_texture_destroy(gpu, paint->picture);
    gpu_texture_destroy(gpu, paint->last_picture);
}

void ground_paint_reshape(GroundPaint *paint, const Surface *surface, const Scenery *scenery, const DirtyTiles *dirty) {
    for (const TileBox *box = dirty->boxes; box < dirty->boxes + dirty->count; box++) {
        TileBox tiles = grid_clip(&paint->water, *box, SURFACE_REACH + BLUR_REACH);
        fill_fields(paint, surface, tiles);
        dirty_tiles_add(&paint->dirty, tiles);
        dirty_tiles_add(&paint->dirty,
                        ground_light_reshape(&paint->light, surface, scenery, *box, lighting_sun(&paint->painted)));
    }
    paint->fields_changed = true;
    paint->has_light = false;
}

static bool lights_alike(const Lighting *a, const Lighting *b) {
    return a->sun_bearing == b->sun_bearing && a->sun_height == b->sun_height && a->sun_strength == b->sun_strength &&
           a->sun_warmth == b->sun_warmth && a->sky_strength == b->sky_strength;
}

void ground_paint_update(GroundPaint *paint, Gpu *gpu, const Scene *scene) {
    if (!lights_alike(scene->lighting, &paint->wanted)) paint->wanted_since = scene->clock_seconds;
    paint->wanted = *scene->lighting;
    bool rests = scene->clock_seconds - paint->wanted_since >= PAINT_REST_SECONDS;
    paint->due = scene->quality == QUALITY_LOW &&
                 (!paint->has_picture || (rests && !lights_alike(&paint->wanted, &paint->painted)));
    if (paint->due) ground_light_cast(&paint->light, lighting_sun(&paint->wanted));
    if (paint->due || !paint->has_light) gpu_texture_update(gpu, paint->light_texture, paint->light.texels);
    paint->has_light = true;
    for (int i = 0; i < paint->field_count && paint->fields_changed; i++)
        gpu_texture_update(gpu, paint->fields[i], paint->field_texels[i]);
    paint->fields_changed = false;
}

Pass ground_paint_begin(GroundPaint *paint, Painter *painter, FrameUniforms uniforms) {
    if (paint->due) paint->painted = paint->wanted;
    paint->has_picture = true;
    GpuTexture last = paint->picture;
    if (paint->last_picture.id) {
        paint->picture = paint->last_picture;
        paint->last_picture = last;
    }
    vec2s size = uniforms.map_size;
    uniforms.view_projection = (mat4s){{{2 / size.x, 0, 0, 0}, {0}, {0, 2 / size.y, 0, 0}, {-1, -1, 0.5F, 1}}};
    Pass pass = painter_begin_pass_on(painter, paint->picture, &uniforms);
    ground_paint_bind(paint, &pass);
    pass.shared.textures[TEXTURE_GROUND] = paint->last_picture;
    return pass;
}

void ground_paint_bind(const GroundPaint *paint, Pass *pass) {
    pass->shared.textures[TEXTURE_OWN] = paint->fields[0];
    pass->shared.textures[TEXTURE_OWN + 1] = paint->fields[1];
    pass->shared.textures[TEXTURE_OWN + 2] = paint->light_texture;
    pass->shared.textures[TEXTURE_OWN + 3] = paint->fields[2];
    pass->shared.textures[TEXTURE_OWN + 4] = paint->looks_table;
    pass->shared.textures[TEXTURE_OWN + 5] = paint->looks_atlas;
}
