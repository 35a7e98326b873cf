#include "render/renderer.h"

#include "render/effects.h"
#include "render/fog.h"
#include "render/guides.h"
#include "render/landscape.h"

struct Renderer {
    Pass pass;
    GpuBuffer uniforms, stream;
    GpuModels models;
    Landscape landscape;
    Army *army;
    Effects effects;
    Sprites sprites;
    Fog fog;
};

static const float BACKDROP[3] = {0.09F, 0.11F, 0.145F};

/* Room for the most that one frame can append. */
static size_t stream_size(int32_t capacity, const Sprites *sprites) {
    size_t appends = UNIT_MODEL_COUNT * DETAIL_COUNT + SPRITE_LAYER_COUNT + 2;
    return (size_t)capacity * sizeof(ModelInstance) + (size_t)sprites->dot_capacity * sizeof(Dot) +
           sizeof(Sprite) * SPRITE_LAYER_COUNT * SPRITES_PER_LAYER + sizeof(UiQuad) * DRAW_LIST_CAPACITY +
           appends * GPU_APPEND_ALIGNMENT;
}

Renderer *renderer_create(Arena *arena, const RendererDesc *desc) {
    Gpu *gpu = desc->gpu;
    const Terrain *terrain = desc->surface->terrain;
    Renderer *renderer = ARENA_NEW(arena, Renderer);
    renderer->pass = pass_make(gpu);
    renderer->models = gpu_models_create(gpu);
    renderer->landscape = landscape_make(arena, gpu, desc->surface);
    renderer->army = army_create(arena, desc->surface, desc->rules, desc->capacity, gpu_is_software(gpu));
    renderer->sprites = sprites_make(arena, desc->capacity + SPRITES_PER_LAYER);
    renderer->fog = fog_make(arena, terrain->width, terrain->depth);
    renderer->uniforms = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_UNIFORMS, .size = sizeof(FrameUniforms)});
    renderer->stream =
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = stream_size(desc->capacity, &renderer->sprites)});

    GpuTexture *textures = renderer->pass.shared.textures;
    textures[TEXTURE_GROUND] = renderer->landscape.paint;
    textures[TEXTURE_FOG] = gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 2});
    textures[TEXTURE_REGIONS] =
        gpu_texture_create(gpu, &(GpuTextureDesc){terrain->width, terrain->depth, .channels = 1});
    if (desc->font)
        textures[TEXTURE_FONT] = gpu_texture_create(
            gpu, &(GpuTextureDesc){FONT_ATLAS_WIDTH, FONT_ATLAS_HEIGHT, 1, .pixels = desc->font->atlas});
    return renderer;
}

static void gather(Renderer *renderer, const Scene *scene) {
    sprites_clear(&renderer->sprites);
    landscape_cull(&renderer->landscape, scene->eye);
    army_gather(renderer->army, scene, &renderer->sprites);
    effects_gather(&renderer->effects, renderer->army, scene, &renderer->sprites);
    guides_gather(renderer->landscape.surface, scene, &renderer->sprites);
}

static bool shows_regions(const Scene *scene) {
    return scene->overlay == OVERLAY_REGIONS && scene->sketch;
}

static void upload(Renderer *renderer, const Scene *scene) {
    /* The water's waves repeat after this long, so that the shader's clock can stay small and exact. */
    const double wave_period = 200 * GLM_PI;
    Pass *pass = &renderer->pass;
    if (fog_update(&renderer->fog, scene->view, scene->clock_seconds))
        gpu_texture_update(pass->gpu, pass->shared.textures[TEXTURE_FOG], renderer->fog.texels);
    if (shows_regions(scene))
        gpu_texture_update(pass->gpu, pass->shared.textures[TEXTURE_REGIONS], scene->sketch->regions.bytes);

    const Terrain *terrain = renderer->landscape.surface->terrain;
    const Eye *eye = scene->eye;
    FrameUniforms uniforms = {.view_projection = eye->view_projection,
                              .eye = eye->position,
                              .focal = eye->focal,
                              .map_size = {{(float)terrain->width, (float)terrain->depth}},
                              .screen_size = {{eye->width, eye->height}},
                              .fog_blend = fog_blend(&renderer->fog, scene->clock_seconds),
                              .seconds = (float)fmod(scene->clock_seconds, wave_period)};
    pass->shared.uniforms = gpu_buffer_append(pass->gpu, renderer->uniforms, &uniforms, sizeof uniforms);
}

static GpuSlice stream(const Renderer *renderer, const void *items, int32_t count, size_t size) {
    return gpu_buffer_append(renderer->pass.gpu, renderer->stream, items, (size_t)count * size);
}

static void draw_quads(const Renderer *renderer, Pipeline pipeline, const void *quads, int32_t count, size_t size) {
    if (!count) return;
    GpuDraw draw = pass_draw_with(&renderer->pass, pipeline);
    draw.instances = stream(renderer, quads, count, size);
    draw.instance_count = count;
    draw.count = 4;
    gpu_draw(renderer->pass.gpu, &draw);
}

static void draw_sprites(const Renderer *renderer, SpriteLayer layer) {
    draw_quads(renderer, layer == SPRITES_TOP ? PIPELINE_SPRITE_ON_TOP : PIPELINE_SPRITE,
               renderer->sprites.layers[layer], renderer->sprites.counts[layer], sizeof(Sprite));
}

static void draw_dots(const Renderer *renderer) {
    GpuDraw draw = pass_draw_with(&renderer->pass, PIPELINE_DOT);
    draw.count = renderer->sprites.dot_count;
    draw.vertices = stream(renderer, renderer->sprites.dots, draw.count, sizeof(Dot));
    gpu_draw(renderer->pass.gpu, &draw);
}

static void draw_army(const Renderer *renderer) {
    for (int model = 0; model < UNIT_MODEL_COUNT; model++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Batch batch = renderer->army->batches[model][detail];
            gpu_models_draw(&renderer->models, &renderer->pass, (Model)model, detail,
                            stream(renderer, batch.instances, batch.count, sizeof(ModelInstance)));
        }
}

static void draw_layers(const Renderer *renderer, const Scene *scene) {
    const Pass *pass = &renderer->pass;
    const Landscape *landscape = &renderer->landscape;
    landscape_draw_scenery(landscape, pass, &renderer->models);
    landscape_draw(landscape, pass, LAYER_CLIFFS, PIPELINE_CLIFF);
    landscape_draw(landscape, pass, LAYER_GROUND, PIPELINE_GROUND);
    if (shows_regions(scene)) landscape_draw(landscape, pass, LAYER_GROUND, PIPELINE_REGIONS);
    draw_sprites(renderer, SPRITES_GROUND);
    draw_army(renderer);
    /* After the units, so that wading legs show through it. */
    landscape_draw(landscape, pass, LAYER_WATER, PIPELINE_WATER);
    draw_dots(renderer);
    draw_sprites(renderer, SPRITES_AIR);
    draw_sprites(renderer, SPRITES_TOP);
    if (scene->ui) draw_quads(renderer, PIPELINE_UI, scene->ui->quads, scene->ui->count, sizeof(UiQuad));
}

bool renderer_draw(Renderer *renderer, const Scene *scene) {
    Gpu *gpu = renderer->pass.gpu;
    /* First, while the GPU is still busy with the last frame. */
    gather(renderer, scene);
    if (!gpu_frame_begin(gpu, (int)scene->eye->width, (int)scene->eye->height)) return false;
    upload(renderer, scene);
    gpu_pass_begin(gpu, BACKDROP);
    draw_layers(renderer, scene);
    gpu_pass_end(gpu);
    gpu_frame_end(gpu);
    return true;
}
