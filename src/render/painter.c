#include "render/painter.h"

#include "ui/picture_cache.h"

/* One of the UI's images, as the GPU has it. */
typedef struct HeldImage {
    GpuTexture texture;
    UiPicture picture; /* with no pixels while the texture is stale */
} HeldImage;

extern const Shader UI_VERT, UI_FRAG, UI_BOX_FRAG, UI_PICTURE_FRAG;

#define UI_PIPELINE_WITH(fragment_shader)                                                                             \
    {                                                                                                                 \
        .vertex = UI_VERT, .fragment = (fragment_shader),                                                             \
        .attributes = {{GPU_FLOAT4, offsetof(UiQuad, rect), true},                                                    \
                       {GPU_FLOAT4, offsetof(UiQuad, source), true},                                                  \
                       {GPU_FLOAT4, offsetof(UiQuad, clip), true},                                                    \
                       {GPU_FLOAT4, offsetof(UiQuad, corner), true},                                                  \
                       {GPU_UNORM8X4, offsetof(UiQuad, colour), true},                                                \
                       {GPU_UNORM8X4, offsetof(UiQuad, bottom_colour), true},                                         \
                       {GPU_UNORM8X4, offsetof(UiQuad, image), true}},                                                \
        .instance_stride = sizeof(UiQuad), .primitive = GPU_TRIANGLE_STRIP, .depth = GPU_DEPTH_IGNORE, .blend = true, \
        .two_sided = true                                                                                             \
    }

static const GpuPipelineDesc UI_PIPELINE = UI_PIPELINE_WITH(UI_FRAG);
static const GpuPipelineDesc BOX_PIPELINE = UI_PIPELINE_WITH(UI_BOX_FRAG);
static const GpuPipelineDesc PICTURE_PIPELINE = UI_PIPELINE_WITH(UI_PICTURE_FRAG);

enum { MAX_PASSES = 12 };

struct Painter {
    Pass pass;
    GpuBuffer uniforms, quads;
    const GlyphAtlas *glyphs; /* that was uploaded last */
    HeldImage images[UI_IMAGE_COUNT];
    HeldImage game_pictures[DRAW_LIST_MAX_GAME_PICTURES];
};

Painter *painter_create(Arena *arena, Gpu *gpu) {
    Painter *painter = ARENA_NEW(arena, Painter);
    painter->pass = (Pass){gpu, .pipelines = ARENA_NEW(arena, Pipelines)};
    painter->uniforms = gpu_buffer_create(
        gpu, &(GpuBufferDesc){GPU_UNIFORMS, .size = MAX_PASSES * (sizeof(FrameUniforms) + GPU_APPEND_ALIGNMENT)});
    painter->quads =
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = sizeof(UiQuad) * DRAW_LIST_CAPACITY});
    return painter;
}

Gpu *painter_gpu(const Painter *painter) {
    return painter->pass.gpu;
}

void painter_forget_pictures(Painter *painter) {
    for (UiImage image = UI_IMAGE_MINIMAP; image < UI_IMAGE_COUNT; image++)
        painter->images[image].picture.pixels = NULL;
}

static void replace_texture(Gpu *gpu, HeldImage *held, const GpuTextureDesc *desc) {
    gpu_texture_destroy(gpu, held->texture);
    held->texture = gpu_texture_create(gpu, desc);
    held->picture = (UiPicture){.width = desc->width, .height = desc->height};
}

/* A game's picture keeps its texture while it is out of sight, unless all of them together take too much memory. */
static void fit_game_pictures(Painter *painter, const DrawList *ui) {
    Gpu *gpu = painter->pass.gpu;
    size_t bytes = 0;
    for (int i = 0; i < DRAW_LIST_MAX_GAME_PICTURES; i++) {
        UiPicture picture = ui->game_pictures[i];
        HeldImage *held = &painter->game_pictures[i];
        if (picture.pixels && picture.revision != held->picture.revision) {
            replace_texture(gpu, held, &(GpuTextureDesc){picture.width, picture.height, 4, .pixels = picture.pixels});
            held->picture.revision = picture.revision;
        }
        bytes += (size_t)held->picture.width * (size_t)held->picture.height * sizeof(Colour);
    }
    for (int i = 0; i < DRAW_LIST_MAX_GAME_PICTURES && bytes > PICTURE_CACHE_BYTES; i++) {
        if (ui->game_pictures[i].pixels) continue;
        gpu_texture_destroy(gpu, painter->game_pictures[i].texture);
        painter->game_pictures[i] = (HeldImage){0};
    }
}

/* Textures can be made only between frames. */
static void fit_textures(Painter *painter, const DrawList *ui) {
    Gpu *gpu = painter->pass.gpu;
    if (ui->font && glyph_atlas_height(font_atlas(ui->font)) != painter->images[UI_IMAGE_FONT].picture.height) {
        painter->glyphs = NULL;
        replace_texture(gpu, &painter->images[UI_IMAGE_FONT],
                        &(GpuTextureDesc){GLYPH_ATLAS_WIDTH, glyph_atlas_height(font_atlas(ui->font)), .channels = 1});
    }
    for (UiImage image = UI_IMAGE_MINIMAP; image < UI_IMAGE_COUNT; image++) {
        UiPicture picture = ui->pictures[image];
        HeldImage *held = &painter->images[image];
        if (picture.pixels && (picture.width != held->picture.width || picture.height != held->picture.height))
            replace_texture(gpu, held, &(GpuTextureDesc){picture.width, picture.height, .channels = 4});
    }
    fit_game_pictures(painter, ui);
}

static void upload_glyphs(Painter *painter, const GlyphAtlas *glyphs) {
    HeldImage *held = &painter->images[UI_IMAGE_FONT];
    if (glyphs == painter->glyphs && glyphs->revision == held->picture.revision) return;
    gpu_texture_update(painter->pass.gpu, held->texture, glyphs->pixels);
    painter->glyphs = glyphs;
    held->picture.revision = glyphs->revision;
}

static void upload_pictures(Painter *painter, const DrawList *ui) {
    if (ui->font) upload_glyphs(painter, font_atlas(ui->font));
    for (UiImage image = UI_IMAGE_MINIMAP; image < UI_IMAGE_COUNT; image++) {
        UiPicture picture = ui->pictures[image];
        HeldImage *held = &painter->images[image];
        if (!picture.pixels) held->picture.pixels = NULL;
        if (!picture.pixels || (picture.pixels == held->picture.pixels && picture.revision == held->picture.revision))
            continue;
        gpu_texture_update(painter->pass.gpu, held->texture, picture.pixels);
        held->picture = picture;
    }
}

bool painter_begin_frame(Painter *painter, const FrameUniforms *uniforms, const DrawList *ui) {
    Gpu *gpu = painter->pass.gpu;
    if (ui) fit_textures(painter, ui);
    if (!gpu_frame_begin(gpu, (int)uniforms->screen_size.x, (int)uniforms->screen_size.y)) return false;
    if (ui) upload_pictures(painter, ui);
    painter->pass.shared.uniforms = gpu_buffer_append(gpu, painter->uniforms, uniforms, sizeof *uniforms);
    return true;
}

Pass painter_begin_pass_on(Painter *painter, GpuTexture target, const FrameUniforms *uniforms) {
    Pass pass = painter->pass;
    pass.shared.uniforms = gpu_buffer_append(pass.gpu, painter->uniforms, uniforms, sizeof *uniforms);
    gpu_pass_begin_on(pass.gpu, target, (float[4]){0});
    return pass;
}

static const float BACKDROP[4] = {0.09F, 0.11F, 0.145F, 1};

Pass painter_begin_hdr_pass(Painter *painter, GpuTexture target) {
    gpu_pass_begin_on(painter->pass.gpu, target, BACKDROP);
    return painter->pass;
}

Pass painter_begin_pass(Painter *painter) {
    gpu_pass_begin(painter->pass.gpu, BACKDROP);
    return painter->pass;
}

/* A software rasteriser takes every branch of a shader, so a panel is worth a draw of its own that reads no image. */
static const GpuPipelineDesc *pipeline_for(const UiQuad *quad) {
    const float least_pixels = 6000;
    if (quad->image == UI_IMAGE_GAME) return &PICTURE_PIPELINE;
    bool is_panel = quad->image == UI_IMAGE_NONE && quad->rect.width * quad->rect.height >= least_pixels;
    return is_panel ? &BOX_PIPELINE : &UI_PIPELINE;
}

static bool share_a_draw(const UiQuad *a, const UiQuad *b) {
    return pipeline_for(a) == pipeline_for(b) && a->game_picture == b->game_picture;
}

static void draw_ui(const Painter *painter, Pass *pass, const DrawList *ui) {
    GpuSlice all = gpu_buffer_append(pass->gpu, painter->quads, ui->quads, (size_t)ui->count * sizeof(UiQuad));
    for (int32_t first = 0, end = 0; first < ui->count; first = end) {
        const UiQuad *quad = &ui->quads[first];
        while (end < ui->count && share_a_draw(quad, &ui->quads[end])) end++;
        if (quad->image == UI_IMAGE_GAME)
            pass->shared.textures[UI_IMAGE_GAME - UI_IMAGE_FONT] = painter->game_pictures[quad->game_picture].texture;
        GpuSlice run = {all.buffer, all.offset + (size_t)first * sizeof(UiQuad),
                        (size_t)(end - first) * sizeof(UiQuad)};
        pass_draw_quads(pass, pipeline_for(quad), run, end - first);
    }
}

void painter_end_frame(Painter *painter, const DrawList *ui) {
    Pass pass = painter->pass;
    for (UiImage image = UI_IMAGE_FONT; image < UI_IMAGE_COUNT; image++)
        if (image == UI_IMAGE_FONT || painter->images[image].picture.pixels)
            pass.shared.textures[image - UI_IMAGE_FONT] = painter->images[image].texture;
    if (ui) draw_ui(painter, &pass, ui);
    gpu_pass_end(pass.gpu);
    gpu_frame_end(pass.gpu);
}

bool painter_draw_ui(Painter *painter, const DrawList *ui, int width, int height) {
    if (!painter_begin_frame(painter, &(FrameUniforms){.screen_size = {{(float)width, (float)height}}}, ui))
        return false;
    painter_begin_pass(painter);
    painter_end_frame(painter, ui);
    return true;
}
