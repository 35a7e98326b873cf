#include "render/landscape.h"

extern const Shader TERRAIN_VERT, GROUND_FRAG, GROUND_PAINT_FRAG, STAIRS_FRAG, CLIFF_FRAG, SEA_FRAG, WATER_FRAG,
    REGIONS_FRAG, BLANK_FRAG;

#define TERRAIN_PIPELINE(fragment_shader) \
    TERRAIN_VERT, fragment_shader, {MESH_ATTRIBUTES}, .vertex_stride = sizeof(MeshVertex)

static const GpuPipelineDesc GROUND_PIPELINE = {TERRAIN_PIPELINE(GROUND_FRAG)};
static const GpuPipelineDesc STAIRS_PIPELINE = {TERRAIN_PIPELINE(STAIRS_FRAG)};
static const GpuPipelineDesc CLIFF_PIPELINE = {TERRAIN_PIPELINE(CLIFF_FRAG)};
static const GpuPipelineDesc SEA_PIPELINE = {TERRAIN_PIPELINE(SEA_FRAG)};
static const GpuPipelineDesc CASTING_PIPELINE = {TERRAIN_PIPELINE(BLANK_FRAG)};
static const GpuPipelineDesc WATER_PIPELINE = {TERRAIN_PIPELINE(WATER_FRAG), .depth = GPU_DEPTH_TEST, .blend = true};
static const GpuPipelineDesc REGIONS_PIPELINE = {TERRAIN_PIPELINE(REGIONS_FRAG), .depth = GPU_DEPTH_TEST,
                                                 .blend = true};
static const GpuPipelineDesc PAINT_PIPELINE = {TERRAIN_PIPELINE(GROUND_PAINT_FRAG), .depth = GPU_DEPTH_IGNORE,
                                               .two_sided = true, .target = GPU_TO_CANVAS};

GpuTexture landscape_upload_heights(Gpu *gpu, const Surface *surface) {
    const Grid *grid = &surface->terrain->height;
    Arena scratch = {0};
    TileHeights *tiles = ARENA_RAW_ARRAY(&scratch, TileHeights, grid->width * grid->depth);
    TileHeights *next = tiles;
    for (int32_t z = 0; z < grid->depth; z++)
        for (int32_t x = 0; x < grid->width; x++) *next++ = surface_tile(surface, x, z);
    GpuTexture texture = gpu_texture_create(gpu, &(GpuTextureDesc){grid->width, grid->depth, 4, tiles, GPU_FLOATS});
    arena_free(&scratch);
    return texture;
}

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery, const Rules *rules) {
    Arena scratch = {0};
    Landscape landscape = {.terrain = terrain_mesh_build(arena, &scratch, surface),
                           .paint = ARENA_NEW(arena, GroundPaint)};
    landscape.mesh = gpu_mesh_upload(gpu, &landscape.terrain.mesh);
    landscape.terrain.mesh = (Mesh){0};
    arena_free(&scratch);
    *landscape.paint = ground_paint_make(arena, gpu, surface, scenery);
    landscape.wakes = (Wakes){rules, .ripples = ripples_create(arena, &landscape.paint->water)};
    landscape.ripple_texture = gpu_texture_create(gpu, &(GpuTextureDesc){RIPPLE_SIDE, RIPPLE_SIDE, .channels = 4});
    landscape.heights = landscape_upload_heights(gpu, surface);
    return landscape;
}

void landscape_destroy(const Landscape *landscape, Gpu *gpu) {
    gpu_mesh_destroy(gpu, landscape->mesh);
    ground_paint_destroy(landscape->paint, gpu);
    gpu_texture_destroy(gpu, landscape->ripple_texture);
    gpu_texture_destroy(gpu, landscape->heights);
}

void landscape_prepare(Landscape *landscape, const Scene *scene) {
    /* With fewer pixels to a tile, the walls do without their skirts. */
    static const float LEAST_SKIRT_SCALES[QUALITY_COUNT] = {9, 4, 2.5F};
    landscape->seen = terrain_spans_seen(&landscape->terrain, scene->eye);
    if (scene->quality != QUALITY_LOW)
        landscape->casting = terrain_spans_casting(&landscape->terrain, scene->eye, ambience_sun(scene->ambience));
    if (scene->eye->focus_scale < LEAST_SKIRT_SCALES[scene->quality])
        landscape->seen.layers[LAYER_SKIRTS].count = landscape->casting.layers[LAYER_SKIRTS].count = 0;
    wakes_advance(&landscape->wakes, scene);
}

vec4s landscape_ripple_box(const Landscape *landscape) {
    Tile corner = landscape->wakes.ripples->corner;
    return (vec4s){{(float)corner.x, (float)corner.z, 1.0F / RIPPLE_TILES, 1.0F / RIPPLE_TILES}};
}

void landscape_upload(const Landscape *landscape, Gpu *gpu, const Scene *scene) {
    Ripples *ripples = landscape->wakes.ripples;
    if (ripples_draw(ripples)) gpu_texture_update(gpu, landscape->ripple_texture, ripples->texels);
    ground_paint_update(landscape->paint, gpu, scene);
}

static void draw_range(const Landscape *landscape, const Pass *pass, const GpuPipelineDesc *pipeline, Range range) {
    GpuDraw draw = gpu_mesh_draw(landscape->mesh, pass, pipeline, range);
    gpu_draw(pass->gpu, &draw);
}

static void draw_layer(const Landscape *landscape, const Pass *pass, const GpuPipelineDesc *pipeline,
                       TerrainLayer layer) {
    const Spans *spans = &(pass->variant == VARIANT_CASTING ? &landscape->casting : &landscape->seen)->layers[layer];
    /* Makes the pipeline now, rather than in the middle of a pan. */
    if (!spans->count) pass_draw_with(pass, pipeline);
    for (int i = 0; i < spans->count; i++) draw_range(landscape, pass, pipeline, spans->ranges[i]);
}

void landscape_paint(const Landscape *landscape, Painter *painter, const FrameUniforms *uniforms) {
    if (!landscape->paint->due) return;
    Pass pass = ground_paint_begin(landscape->paint, painter, *uniforms);
    for (TerrainLayer layer = LAYER_GROUND; layer <= LAYER_STAIRS; layer++)
        draw_range(landscape, &pass, &PAINT_PIPELINE, terrain_mesh_layer(&landscape->terrain, layer));
    gpu_pass_end(pass.gpu);
}

void landscape_draw_solid(const Landscape *landscape, const Pass *pass) {
    if (pass->variant == VARIANT_CASTING) {
        for (TerrainLayer layer = 0; layer < LAYER_WATER; layer++)
            draw_layer(landscape, pass, &CASTING_PIPELINE, layer);
        return;
    }
    Pass own = *pass;
    ground_paint_bind(landscape->paint, &own);
    /* What hides goes before what it hides. */
    draw_layer(landscape, &own, &CLIFF_PIPELINE, LAYER_SKIRTS);
    draw_layer(landscape, &own, &CLIFF_PIPELINE, LAYER_CLIFFS);
    draw_layer(landscape, &own, &STAIRS_PIPELINE, LAYER_STAIRS);
    draw_layer(landscape, &own, &GROUND_PIPELINE, LAYER_GROUND);
    draw_range(landscape, &own, &SEA_PIPELINE, landscape->terrain.sea);
}

void landscape_draw_regions(const Landscape *landscape, const Pass *pass) {
    draw_layer(landscape, pass, &REGIONS_PIPELINE, LAYER_GROUND);
    draw_layer(landscape, pass, &REGIONS_PIPELINE, LAYER_STAIRS);
}

void landscape_draw_water(const Landscape *landscape, const Pass *pass) {
    Pass own = *pass;
    ground_paint_bind(landscape->paint, &own);
    /* In the place of the materials, which water has no use for. */
    own.shared.textures[TEXTURE_OWN] = landscape->ripple_texture;
    draw_layer(landscape, &own, &WATER_PIPELINE, LAYER_WATER);
}
