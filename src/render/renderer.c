#include "render/renderer.h"

#include "render/effects/debris.h"
#include "render/frame_builder.h"
#include "render/palette.h"
#include "render/post_processing.h"
#include "render/shadow_map.h"
#include "render/sprites.h"
#include "render/terrain/fog.h"
#include "render/terrain/gpu_scenery.h"
#include "render/terrain/landscape.h"
#include "render/units/billboards.h"
#include "render/units/instancing.h"
#include "rules/interface_rules.h"

struct Renderer {
    Painter *painter;
    Gpu *gpu;
    const Surface *surface;
    FrameBuilder *builder;
    Fog fog;
    GpuTexture fog_texture, regions_texture, shadow_map;
    GpuBuffer stream;
    GpuSlice instances, far_units, contact_shadows; /* this frame's */
    GpuModels models;
    GpuScenery scenery;
    GpuBillboards scenery_sheet, unit_sheet;
    Landscape landscape;
    GpuSprites sprites;
    GpuDebris debris;
    PostProcessing post;
    vec3s sun_tint, sky_tint; /* the game's, by which the player's lighting is multiplied */
};

static vec3s tint_of(int32_t hex) {
    return glms_vec3_divs(vector((float)(hex >> 16), (float)(hex >> 8 & UINT8_MAX), (float)(hex & UINT8_MAX)),
                          UINT8_MAX);
}

Renderer *renderer_create(Arena *arena, const RendererDesc *desc) {
    Gpu *gpu = painter_gpu(desc->painter);
    const Terrain *terrain = desc->surface->terrain;
    Renderer *renderer = ARENA_NEW(arena, Renderer);
    renderer->painter = desc->painter;
    renderer->gpu = gpu;
    renderer->surface = desc->surface;
    palette_use_rules(desc->visuals->rules);
    renderer->sun_tint = tint_of(desc->visuals->rules->ui->sun_colour);
    renderer->sky_tint = tint_of(desc->visuals->rules->ui->sky_colour);
    renderer->builder = frame_builder_create(arena, desc->surface, desc->visuals, desc->capacity);
    renderer->fog = fog_make(arena, terrain->width, terrain->depth);
    renderer->fog_texture = gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 2});
    renderer->regions_texture =
        gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 1});
    renderer->shadow_map =
        gpu_texture_create(gpu, &(GpuTextureDesc){SHADOW_MAP_SIDE, SHADOW_MAP_SIDE, .kind = GPU_SHADOW_MAP});

    const Canvas *canvas = &renderer->builder->canvas;
    const SheetPlan *plan = sheet_plan_scenery(arena, desc->visuals);
    renderer->stream = gpu_buffer_create(
        gpu,
        &(GpuBufferDesc){GPU_VERTICES, .size = (size_t)canvas->batches.capacity * sizeof(ModelInstance) +
                                               (size_t)desc->capacity * (sizeof(Billboard) + sizeof(ContactShadow)) +
                                               (size_t)2 * GPU_APPEND_ALIGNMENT});
    renderer->models = gpu_models_create(gpu, desc->visuals);
    renderer->scenery =
        gpu_scenery_create(arena, gpu, &(SceneryDesc){desc->surface, desc->visuals->terrain, desc->scenery}, plan);
    gpu_billboards_create(&renderer->scenery_sheet, arena, gpu, plan);
    gpu_billboards_create(&renderer->unit_sheet, arena, gpu, renderer->builder->army.plan);
    renderer->landscape =
        landscape_make(arena, gpu, desc->surface, &renderer->scenery.placed, desc->visuals, desc->editable);
    renderer->sprites = gpu_sprites_create(gpu, &canvas->sprites);
    renderer->debris = gpu_debris_create(gpu, desc->visuals, &renderer->builder->live_effects.debris);
    painter_forget_pictures(desc->painter);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    Gpu *gpu = renderer->gpu;
    post_processing_destroy(&renderer->post, gpu);
    gpu_debris_destroy(&renderer->debris, gpu);
    gpu_sprites_destroy(&renderer->sprites, gpu);
    landscape_destroy(&renderer->landscape, gpu);
    gpu_billboards_destroy(&renderer->unit_sheet, gpu);
    gpu_billboards_destroy(&renderer->scenery_sheet, gpu);
    gpu_scenery_destroy(&renderer->scenery, gpu);
    gpu_models_destroy(&renderer->models, gpu);
    gpu_buffer_destroy(gpu, renderer->stream);
    gpu_texture_destroy(gpu, renderer->shadow_map);
    gpu_texture_destroy(gpu, renderer->regions_texture);
    gpu_texture_destroy(gpu, renderer->fog_texture);
}

void renderer_reshape(Renderer *renderer, const DirtyTiles *dirty) {
    const Army *army = &renderer->builder->army;
    for (int i = 0; i < dirty->count; i++)
        army_update_levels(army, renderer->surface, grid_clip(&army->levels, dirty->boxes[i], SURFACE_REACH));
    gpu_scenery_reshape(&renderer->scenery, renderer->gpu, renderer->scenery_sheet.plan, dirty);
    landscape_reshape(&renderer->landscape, renderer->gpu, &renderer->scenery.placed, dirty);
}

Quality renderer_quality(const Renderer *renderer, Quality wish) {
    if (wish != QUALITY_AUTO) return wish;
    return gpu_is_software(renderer->gpu) ? QUALITY_LOW : QUALITY_HIGH;
}

RendererCounts renderer_counts(const Renderer *renderer) {
    const Scenery *placed = &renderer->scenery.placed;
    return (RendererCounts){renderer->builder->army.on_screen_count,
                            placed->props[PROP_TREE].count + placed->props[PROP_BROADLEAF].count};
}

static bool shows_regions(const Scene *scene) {
    return scene->overlay == OVERLAY_REGIONS && scene->nav_debug;
}

static FrameUniforms uniforms_of(const Renderer *renderer, const Scene *scene) {
    /* The water's waves repeat after this long, so that the shader's clock can stay small and exact. */
    const double wave_period = 200 * GLM_PI;
    const Terrain *terrain = renderer->surface->terrain;
    const Eye *eye = scene->eye;
    const Lighting *lighting = scene->lighting;
    ShadowFit shadows = shadow_fit(eye, renderer->surface, lighting_sun(lighting));
    return (FrameUniforms){.view_projection = eye->view_projection,
                           .shadow_projection = shadows.projection,
                           .eye = eye->position,
                           .focal = eye->focal,
                           .sun = lighting_sun(lighting),
                           .shadow_texel = shadows.texel,
                           .sunlight = glms_vec3_mul(lighting_sunlight(lighting), renderer->sun_tint),
                           .fog_blend = fog_blend(&renderer->fog, scene->clock_seconds),
                           .skylight = glms_vec3_mul(lighting_skylight(lighting), renderer->sky_tint),
                           .seconds = (float)fmod(scene->clock_seconds, wave_period),
                           .map_size = {{(float)terrain->width, (float)terrain->depth}},
                           .screen_size = {{eye->width, eye->height}},
                           .water_clarity = (float)lighting->water_clarity / 100,
                           .wave_height = (float)lighting->wave_height / 100,
                           .mesh_distance = renderer->scenery.mesh_distance,
                           .glint = (float)lighting->glint / 100,
                           .caustics = (float)lighting->caustics / 100,
                           .ripple_box = landscape_ripple_box(&renderer->landscape)};
}

static void upload(Renderer *renderer, const Scene *scene) {
    const Batches *batches = &renderer->builder->canvas.batches;
    renderer->instances = gpu_buffer_append(renderer->gpu, renderer->stream, batches->sorted,
                                            (size_t)batches->count * sizeof(ModelInstance));
    const Army *army = &renderer->builder->army;
    renderer->far_units = gpu_buffer_append(renderer->gpu, renderer->stream, army->billboards,
                                            (size_t)army->billboard_count * sizeof(Billboard));
    renderer->contact_shadows = gpu_buffer_append(renderer->gpu, renderer->stream, army->contact_shadows,
                                                  (size_t)army->contact_shadow_count * sizeof(ContactShadow));
    landscape_upload(&renderer->landscape, renderer->gpu, scene);
    gpu_scenery_upload(&renderer->scenery, renderer->gpu);
    gpu_debris_upload(&renderer->debris, renderer->gpu);
    if (renderer->fog.changed) gpu_texture_update(renderer->gpu, renderer->fog_texture, renderer->fog.texels);
    renderer->fog.changed = false;
    if (shows_regions(scene))
        gpu_texture_update(renderer->gpu, renderer->regions_texture, scene->nav_debug->regions.bytes);
    if (scene->reach) gpu_texture_update(renderer->gpu, renderer->regions_texture, scene->reach->bytes);
}

static Pass with_textures(const Renderer *renderer, Pass pass, Variant variant) {
    pass.variant = variant;
    pass.shared.textures[TEXTURE_FOG] = renderer->fog_texture;
    pass.shared.textures[TEXTURE_SURFACE] = renderer->landscape.heights;
    if (variant == VARIANT_PLAIN) pass.shared.textures[TEXTURE_GROUND] = renderer->landscape.paint->picture;
    if (variant == VARIANT_DETAILED) pass.shared.textures[TEXTURE_SHADOWS] = renderer->shadow_map;
    return pass;
}

static void draw_models(const Renderer *renderer, const Pass *pass, DrawBucket bucket) {
    gpu_models_draw(&renderer->models, pass, &renderer->builder->canvas.batches, renderer->instances, bucket);
}

/* The ground goes after the meshes, so that less of it is painted, and before the billboards, whose edges blend. */
static void draw_solids(const Renderer *renderer, const Pass *pass) {
    draw_models(renderer, pass, BUCKET_POSED);
    draw_models(renderer, pass, BUCKET_STILL);
    draw_models(renderer, pass, BUCKET_COARSE);
    gpu_debris_draw(&renderer->debris, pass);
    gpu_scenery_draw(&renderer->scenery, &renderer->models, pass);
    landscape_draw_solid(&renderer->landscape, pass);
    if (pass->variant == VARIANT_DETAILED) contact_shadows_draw(pass, renderer->contact_shadows);
    gpu_billboards_draw(&renderer->scenery_sheet, pass, renderer->scenery.far_slice);
    gpu_billboards_draw(&renderer->unit_sheet, pass, renderer->far_units);
}

static void cast_shadows(const Renderer *renderer, FrameUniforms uniforms) {
    uniforms.view_projection = uniforms.shadow_projection;
    Pass pass = with_textures(renderer, painter_begin_pass_on(renderer->painter, renderer->shadow_map, &uniforms),
                              VARIANT_CASTING);
    draw_solids(renderer, &pass);
    gpu_pass_end(renderer->gpu);
}

static void draw_world(const Renderer *renderer, const Scene *scene) {
    Pass pass = with_textures(renderer, post_processing_begin(&renderer->post, renderer->painter),
                              scene->quality == QUALITY_LOW ? VARIANT_PLAIN : VARIANT_DETAILED);
    draw_solids(renderer, &pass);
    if (scene->quality == QUALITY_LOW) draw_models(renderer, &pass, BUCKET_SHADOW);
    if (shows_regions(scene)) landscape_draw_overlay(&renderer->landscape, pass, renderer->regions_texture, false);
    gpu_sprites_draw_low(&renderer->sprites, &pass);
    /* After the units, so that wading legs show through it. */
    landscape_draw_water(&renderer->landscape, &pass);
    if (scene->reach) landscape_draw_overlay(&renderer->landscape, pass, renderer->regions_texture, true);
    draw_models(renderer, &pass, BUCKET_CLOAKED);
    draw_models(renderer, &pass, BUCKET_GHOST);
    gpu_sprites_draw_high(&renderer->sprites, &pass);
}

void renderer_note(Renderer *renderer, const Scene *scene) {
    frame_builder_note(renderer->builder, scene);
}

void renderer_skip(Renderer *renderer, const Scene *scene) {
    wakes_advance(&renderer->landscape.wakes, scene);
}

bool renderer_draw(Renderer *renderer, const Scene *scene) {
    /* First, while the GPU is still busy with the last frame. */
    frame_builder_run(renderer->builder, scene);
    gpu_scenery_prepare(&renderer->scenery, scene);
    landscape_prepare(&renderer->landscape, scene);
    fog_update(&renderer->fog, scene->view, scene->clock_seconds);

    FrameUniforms uniforms = uniforms_of(renderer, scene);
    landscape_set_colours(&renderer->landscape, &uniforms);
    post_processing_fit(&renderer->post, renderer->gpu, uniforms.screen_size, scene->quality);
    if (!painter_begin_frame(renderer->painter, &uniforms, scene->ui)) return false;
    upload(renderer, scene);
    if (renderer->scenery.far_slice.size)
        gpu_billboards_refresh(&renderer->scenery_sheet, renderer->painter, scene, uniforms, &renderer->models,
                               &renderer->scenery.props);
    if (renderer->far_units.size)
        gpu_billboards_refresh(&renderer->unit_sheet, renderer->painter, scene, uniforms, &renderer->models, NULL);
    landscape_paint(&renderer->landscape, renderer->painter, scene, &uniforms);
    if (scene->quality != QUALITY_LOW) cast_shadows(renderer, uniforms);
    draw_world(renderer, scene);
    post_processing_finish(&renderer->post, renderer->painter);
    painter_end_frame(renderer->painter, scene->ui);
    return true;
}
