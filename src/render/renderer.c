#include "render/renderer.h"

#include "render/fog.h"
#include "render/gathering.h"
#include "render/gpu_models.h"
#include "render/landscape.h"

struct Renderer {
    Painter *painter;
    Gpu *gpu;
    GpuBuffer stream;
    GpuTexture fog_texture, regions_texture;
    GpuModels models;
    Landscape landscape;
    Gathering *gathering;
    Fog fog;
};

/* Room for the most that one frame can append. */
static size_t stream_size(const Canvas *canvas) {
    size_t appends = 1 + SPRITE_LAYER_COUNT + DOT_LAYER_COUNT;
    return (size_t)canvas->batches.capacity * sizeof(ModelInstance) +
           (size_t)canvas->sprites.dot_capacity * sizeof(Dot) +
           sizeof(Sprite) * SPRITE_LAYER_COUNT * SPRITES_PER_LAYER + appends * GPU_APPEND_ALIGNMENT;
}

Renderer *renderer_create(Arena *arena, const RendererDesc *desc) {
    Gpu *gpu = painter_gpu(desc->painter);
    const Terrain *terrain = desc->surface->terrain;
    bool thrifty = gpu_is_software(gpu) && !desc->lavish;
    Renderer *renderer = ARENA_NEW(arena, Renderer);
    renderer->painter = desc->painter;
    renderer->gpu = gpu;
    renderer->models = gpu_models_create(gpu, desc->looks);
    renderer->landscape = landscape_make(arena, gpu, desc->surface);
    renderer->gathering = gathering_create(arena, desc->surface, desc->looks, desc->capacity, thrifty);
    renderer->fog = fog_make(arena, terrain->width, terrain->depth);
    renderer->stream =
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = stream_size(&renderer->gathering->canvas)});
    renderer->fog_texture = gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 2});
    renderer->regions_texture =
        gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 1});
    painter_forget_pictures(desc->painter);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    gpu_models_destroy(&renderer->models, renderer->gpu);
    landscape_destroy(&renderer->landscape, renderer->gpu);
    gpu_buffer_destroy(renderer->gpu, renderer->stream);
    gpu_texture_destroy(renderer->gpu, renderer->fog_texture);
    gpu_texture_destroy(renderer->gpu, renderer->regions_texture);
}

static bool shows_regions(const Scene *scene) {
    return scene->overlay == OVERLAY_REGIONS && scene->sketch;
}

static FrameUniforms uniforms_of(const Renderer *renderer, const Scene *scene) {
    /* The water's waves repeat after this long, so that the shader's clock can stay small and exact. */
    const double wave_period = 200 * GLM_PI;
    const Terrain *terrain = renderer->landscape.surface->terrain;
    const Eye *eye = scene->eye;
    return (FrameUniforms){.view_projection = eye->view_projection,
                           .eye = eye->position,
                           .focal = eye->focal,
                           .map_size = {{(float)terrain->width, (float)terrain->depth}},
                           .screen_size = {{eye->width, eye->height}},
                           .fog_blend = fog_blend(&renderer->fog, scene->clock_seconds),
                           .seconds = (float)fmod(scene->clock_seconds, wave_period)};
}

static void upload(Renderer *renderer, const Scene *scene) {
    if (renderer->fog.changed) gpu_texture_update(renderer->gpu, renderer->fog_texture, renderer->fog.texels);
    renderer->fog.changed = false;
    if (shows_regions(scene))
        gpu_texture_update(renderer->gpu, renderer->regions_texture, scene->sketch->regions.bytes);
}

static GpuSlice stream(const Renderer *renderer, const void *items, int32_t count, size_t size) {
    return gpu_buffer_append(renderer->gpu, renderer->stream, items, (size_t)count * size);
}

static void draw_sprites(const Renderer *renderer, const Pass *pass, SpriteLayer layer) {
    const Sprites *sprites = &renderer->gathering->canvas.sprites;
    pass_draw_quads(pass, layer == SPRITES_TOP ? PIPELINE_SPRITE_ON_TOP : PIPELINE_SPRITE,
                    stream(renderer, sprites->layers[layer], sprites->counts[layer], sizeof(Sprite)),
                    sprites->counts[layer]);
}

static void draw_dots(const Renderer *renderer, const Pass *pass) {
    const Sprites *sprites = &renderer->gathering->canvas.sprites;
    for (DotLayer layer = 0; layer < DOT_LAYER_COUNT; layer++) {
        GpuDraw draw = pass_draw_with(pass, PIPELINE_DOT);
        draw.count = sprites->dot_counts[layer];
        draw.vertices = stream(renderer, sprites->dots[layer], draw.count, sizeof(Dot));
        gpu_draw(pass->gpu, &draw);
    }
}

static void draw_world(const Renderer *renderer, const Pass *pass, const Scene *scene) {
    const Landscape *landscape = &renderer->landscape;
    const Batches *batches = &renderer->gathering->canvas.batches;
    GpuSlice instances = stream(renderer, batches->sorted, batches->count, sizeof(ModelInstance));
    /* Solid things go first, so that less of the ground is painted. */
    gpu_models_draw(&renderer->models, pass, batches, instances, COAT_POSED);
    gpu_models_draw(&renderer->models, pass, batches, instances, COAT_STILL);
    gpu_models_draw(&renderer->models, pass, batches, instances, COAT_COARSE);
    landscape_draw_scenery(landscape, pass);
    landscape_draw(landscape, pass, LAYER_CLIFFS, PIPELINE_CLIFF);
    landscape_draw(landscape, pass, LAYER_GROUND, PIPELINE_GROUND);
    gpu_models_draw(&renderer->models, pass, batches, instances, COAT_SHADOW);
    if (shows_regions(scene)) landscape_draw(landscape, pass, LAYER_GROUND, PIPELINE_REGIONS);
    draw_sprites(renderer, pass, SPRITES_GROUND);
    /* After the units, so that wading legs show through it. */
    landscape_draw(landscape, pass, LAYER_WATER, PIPELINE_WATER);
    gpu_models_draw(&renderer->models, pass, batches, instances, COAT_GHOST);
    draw_dots(renderer, pass);
    draw_sprites(renderer, pass, SPRITES_AIR);
    draw_sprites(renderer, pass, SPRITES_TOP);
}

bool renderer_draw(Renderer *renderer, const Scene *scene) {
    /* First, while the GPU is still busy with the last frame. */
    landscape_cull(&renderer->landscape, scene->eye);
    gathering_run(renderer->gathering, scene);
    fog_update(&renderer->fog, scene->view, scene->clock_seconds);

    FrameUniforms uniforms = uniforms_of(renderer, scene);
    if (!painter_begin_frame(renderer->painter, &uniforms, scene->ui)) return false;
    upload(renderer, scene);
    Pass pass = painter_begin_pass(renderer->painter);
    pass.shared.textures[TEXTURE_FOG] = renderer->fog_texture;
    pass.shared.textures[TEXTURE_GROUND] = renderer->landscape.paint;
    pass.shared.textures[TEXTURE_POSES] = renderer->models.poses;
    if (shows_regions(scene)) pass.shared.textures[TEXTURE_REGIONS] = renderer->regions_texture;
    draw_world(renderer, &pass, scene);
    painter_end_frame(renderer->painter, scene->ui);
    return true;
}
