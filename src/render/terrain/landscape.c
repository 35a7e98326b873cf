#include "render/terrain/landscape.h"

extern const Shader TERRAIN_VERT, GROUND_FRAG, GROUND_PAINT_FRAG, STAIRS_FRAG, CLIFF_FRAG, SEA_FRAG, WATER_FRAG,
    REGIONS_FRAG, REACH_FRAG, GROUND_COPY_FRAG, BLANK_FRAG, STYLED_GROUND_FRAG, STYLED_GROUND_PAINT_FRAG,
    STYLED_CLIFF_FRAG;

#define TERRAIN_PIPELINE(fragment_shader) \
    TERRAIN_VERT, fragment_shader, {MESH_ATTRIBUTES}, .vertex_stride = sizeof(MeshVertex)

/* The second of each pair is for a game with looks of its own, so that other games do not pay for those. */
static const GpuPipelineDesc GROUND_PIPELINES[] = {{TERRAIN_PIPELINE(GROUND_FRAG)},
                                                   {TERRAIN_PIPELINE(STYLED_GROUND_FRAG)}};
static const GpuPipelineDesc CLIFF_PIPELINES[] = {{TERRAIN_PIPELINE(CLIFF_FRAG)},
                                                  {TERRAIN_PIPELINE(STYLED_CLIFF_FRAG)}};
static const GpuPipelineDesc PAINT_PIPELINES[] = {
    {TERRAIN_PIPELINE(GROUND_PAINT_FRAG), .depth = GPU_DEPTH_IGNORE, .two_sided = true, .target = GPU_TO_CANVAS},
    {TERRAIN_PIPELINE(STYLED_GROUND_PAINT_FRAG), .depth = GPU_DEPTH_IGNORE, .two_sided = true,
     .target = GPU_TO_CANVAS}};

static const GpuPipelineDesc STAIRS_PIPELINE = {TERRAIN_PIPELINE(STAIRS_FRAG)};
static const GpuPipelineDesc SEA_PIPELINE = {TERRAIN_PIPELINE(SEA_FRAG)};
static const GpuPipelineDesc CASTING_PIPELINE = {TERRAIN_PIPELINE(BLANK_FRAG)};
static const GpuPipelineDesc WATER_PIPELINE = {TERRAIN_PIPELINE(WATER_FRAG), .depth = GPU_DEPTH_TEST, .blend = true};
static const GpuPipelineDesc REGIONS_PIPELINE = {TERRAIN_PIPELINE(REGIONS_FRAG), .depth = GPU_DEPTH_TEST,
                                                 .blend = true};
static const GpuPipelineDesc COPY_PIPELINE = {TERRAIN_PIPELINE(GROUND_COPY_FRAG), .depth = GPU_DEPTH_IGNORE,
                                              .two_sided = true, .target = GPU_TO_CANVAS};
static const GpuPipelineDesc REACH_PIPELINE = {TERRAIN_PIPELINE(REACH_FRAG), .depth = GPU_DEPTH_TEST, .blend = true};

static void fill_heights(TileHeights *texels, const Surface *surface, TileBox tiles) {
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        for (int32_t x = tiles.x0; x < tiles.x1; x++)
            texels[grid_index(&surface->terrain->height, x, z)] = surface_tile(surface, x, z);
}

static TileHeights *make_heights(Arena *arena, const Surface *surface) {
    const Terrain *terrain = surface->terrain;
    TileHeights *texels = ARENA_RAW_ARRAY(arena, TileHeights, terrain->width * terrain->depth);
    fill_heights(texels, surface, surface_tiles(surface));
    return texels;
}

GpuTexture landscape_upload_heights(Gpu *gpu, const Surface *surface) {
    const Terrain *terrain = surface->terrain;
    SCOPED Arena scratch = {0};
    return gpu_texture_create(
        gpu, &(GpuTextureDesc){terrain->width, terrain->depth, 4, make_heights(&scratch, surface), GPU_FLOATS});
}

static void add_terrain_part(Landscape *landscape, Gpu *gpu, TileBox tiles, bool editable) {
    TerrainPart *part = &landscape->parts[landscape->part_count++];
    SCOPED Arena scratch = {0};
    part->tiles = tiles;
    part->terrain = terrain_mesh_build(&part->arena, editable ? &part->arena : &scratch, landscape->surface, tiles);
    part->mesh = gpu_mesh_upload(gpu, &part->terrain.mesh);
    if (!editable) part->terrain.mesh = (Mesh){0};
}

/* In whole chunks, so that the triangles are the same however the map is cut. */
static int32_t terrain_part_side(int32_t map_side, bool editable) {
    int32_t least = CHUNK_SIDE * (editable ? MAX_TERRAIN_PARTS_ACROSS : 1);
    return (map_side + least - 1) / least * CHUNK_SIDE;
}

static GpuMesh upload_sheet(Gpu *gpu, const Terrain *terrain) {
    MeshVertex corners[4] = {0};
    for (int i = 0; i < 4; i++)
        corners[i].at = vector((float)(i % 2 * terrain->width), 0, (float)(i > 1 ? terrain->depth : 0));
    return gpu_mesh_upload(gpu, &(Mesh){corners, (uint32_t[]){0, 1, 2, 2, 1, 3}, 4, 6});
}

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery, const Visuals *visuals,
                         bool editable) {
    const Grid *map = &surface->terrain->height;
    Landscape landscape = {surface, .paint = ARENA_NEW(arena, GroundPaint)};
    Tile side = {terrain_part_side(map->width, editable), terrain_part_side(map->depth, editable)};
    for (int32_t z = 0; z < map->depth; z += side.z)
        for (int32_t x = 0; x < map->width; x += side.x)
            add_terrain_part(&landscape, gpu, grid_clip(map, (TileBox){x, z, x + side.x, z + side.z}, 0), editable);
    *landscape.paint = ground_paint_make(arena, gpu, surface, scenery, &visuals->terrain->ground, editable);
    landscape.wakes = (Wakes){visuals->rules, .ripples = ripples_create(arena, &landscape.paint->water)};
    landscape.ripple_texture = gpu_texture_create(gpu, &(GpuTextureDesc){RIPPLE_SIDE, RIPPLE_SIDE, .channels = 4});
    if (!editable) {
        landscape.heights = landscape_upload_heights(gpu, surface);
        return landscape;
    }
    landscape.heights = gpu_texture_create(gpu, &(GpuTextureDesc){map->width, map->depth, 4, .kind = GPU_FLOATS});
    landscape.height_texels = make_heights(arena, surface);
    landscape.heights_changed = true;
    landscape.sheet = upload_sheet(gpu, surface->terrain);
    return landscape;
}

void landscape_destroy(Landscape *landscape, Gpu *gpu) {
    for (int i = 0; i < landscape->part_count; i++) {
        gpu_mesh_destroy(gpu, landscape->parts[i].mesh);
        arena_free(&landscape->parts[i].arena);
    }
    gpu_mesh_destroy(gpu, landscape->sheet);
    ground_paint_destroy(landscape->paint, gpu);
    gpu_texture_destroy(gpu, landscape->ripple_texture);
    gpu_texture_destroy(gpu, landscape->heights);
}

void landscape_reshape(Landscape *landscape, Gpu *gpu, const Scenery *scenery, const DirtyTiles *dirty) {
    const Surface *surface = landscape->surface;
    for (TerrainPart *part = landscape->parts; part < landscape->parts + landscape->part_count; part++) {
        if (!dirty_tiles_touches(dirty, part->tiles, SURFACE_REACH)) continue;
        Arena arena = {0};
        part->terrain = terrain_mesh_rebuild(&arena, &part->terrain, surface, dirty);
        arena_free(&part->arena);
        part->arena = arena;
        gpu_mesh_destroy(gpu, part->mesh);
        part->mesh = gpu_mesh_upload(gpu, &part->terrain.mesh);
    }
    for (int i = 0; i < dirty->count; i++)
        fill_heights(landscape->height_texels, surface,
                     grid_clip(&surface->terrain->height, dirty->boxes[i], SURFACE_REACH));
    landscape->heights_changed = true;
    ground_paint_reshape(landscape->paint, surface, scenery, dirty);
    /* Makes the ripples look for the shores again. */
    landscape->wakes.ripples->placed = false;
}

void landscape_prepare(Landscape *landscape, const Scene *scene) {
    /* With fewer pixels to a tile, the walls do without their skirts. */
    static const float LEAST_SKIRT_SCALES[QUALITY_COUNT] = {9, 4, 2.5F};
    for (TerrainPart *part = landscape->parts; part < landscape->parts + landscape->part_count; part++) {
        part->seen = terrain_spans_seen(&part->terrain, scene->eye);
        if (scene->quality != QUALITY_LOW)
            part->casting = terrain_spans_casting(&part->terrain, scene->eye, lighting_sun(scene->lighting));
        if (scene->eye->focus_scale < LEAST_SKIRT_SCALES[scene->quality])
            part->seen.layers[LAYER_SKIRTS].count = part->casting.layers[LAYER_SKIRTS].count = 0;
    }
    wakes_advance(&landscape->wakes, scene);
}

vec4s landscape_ripple_box(const Landscape *landscape) {
    Tile corner = landscape->wakes.ripples->corner;
    return (vec4s){{(float)corner.x, (float)corner.z, 1.0F / RIPPLE_TILES, 1.0F / RIPPLE_TILES}};
}

void landscape_set_colours(const Landscape *landscape, FrameUniforms *uniforms) {
    /* Dark, so that it is never taken for a part of the map, and so that land under the fog stands out from it. */
    static const vec3s USUAL_SEA = {{0.075F, 0.16F, 0.235F}};
    const GroundLooks *looks = landscape->paint->looks;
    vec3s deep = looks->looks[TERRAIN_DEEP_WATER].mean;
    uniforms->shallow_water = glms_vec4(looks->looks[TERRAIN_SHALLOW_WATER].mean, 0);
    uniforms->deep_water = glms_vec4(deep, 0);
    uniforms->sea =
        glms_vec4(ground_look_is_own(looks, TERRAIN_DEEP_WATER) ? glms_vec3_scale(deep, 0.5F) : USUAL_SEA, 0);
    uniforms->stairs = glms_vec4(looks->looks[LOOK_OF_STAIRS].mean, 0);
}

void landscape_upload(Landscape *landscape, Gpu *gpu, const Scene *scene) {
    Ripples *ripples = landscape->wakes.ripples;
    if (ripples_draw(ripples)) gpu_texture_update(gpu, landscape->ripple_texture, ripples->texels);
    if (landscape->heights_changed) gpu_texture_update(gpu, landscape->heights, landscape->height_texels);
    landscape->heights_changed = false;
    ground_paint_update(landscape->paint, gpu, scene);
}

static void draw_range(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range) {
    GpuDraw draw = gpu_mesh_draw(mesh, pass, pipeline, range);
    gpu_draw(pass->gpu, &draw);
}

static void draw_layer(const Landscape *landscape, const Pass *pass, const GpuPipelineDesc *pipeline,
                       TerrainLayer layer) {
    /* Makes the pipeline now, rather than in the middle of a pan. */
    pass_draw_with(pass, pipeline);
    for (const TerrainPart *part = landscape->parts; part < landscape->parts + landscape->part_count; part++) {
        const Spans *spans = &(pass->variant == VARIANT_CASTING ? &part->casting : &part->seen)->layers[layer];
        for (int i = 0; i < spans->count; i++) draw_range(part->mesh, pass, pipeline, spans->ranges[i]);
    }
}

/* With no `dirty`, all of the part is painted. */
static void paint_terrain_part(const TerrainPart *part, const Pass *pass, const GpuPipelineDesc *pipeline,
                               const DirtyTiles *dirty) {
    const TerrainMesh *terrain = &part->terrain;
    for (TerrainLayer layer = LAYER_GROUND; layer <= LAYER_STAIRS; layer++) {
        if (!dirty) draw_range(part->mesh, pass, pipeline, terrain_mesh_layer(terrain, layer));
        for (int32_t i = 0; dirty && i < terrain->chunk_count; i++)
            if (dirty_tiles_touches(dirty, terrain->chunks[i].tiles, 0))
                draw_range(part->mesh, pass, pipeline, terrain->chunks[i].layers[layer]);
    }
}

void landscape_paint(const Landscape *landscape, Painter *painter, const Scene *scene, const FrameUniforms *uniforms) {
    GroundPaint *paint = landscape->paint;
    if (!paint->due && (!paint->dirty.count || scene->quality != QUALITY_LOW)) return;
    Pass pass = ground_paint_begin(paint, painter, *uniforms);
    if (!paint->due) draw_range(landscape->sheet, &pass, &COPY_PIPELINE, (Range){0, 6});
    for (int i = 0; i < landscape->part_count; i++)
        paint_terrain_part(&landscape->parts[i], &pass, &PAINT_PIPELINES[paint->looks->styles_ground],
                           paint->due ? NULL : &paint->dirty);
    paint->dirty.count = 0;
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
    const GroundLooks *looks = landscape->paint->looks;
    const GpuPipelineDesc *cliffs = &CLIFF_PIPELINES[ground_look_is_own(looks, LOOK_OF_CLIFFS)];
    /* Front to back, so that the depth test skips hidden pixels. */
    draw_layer(landscape, &own, cliffs, LAYER_SKIRTS);
    draw_layer(landscape, &own, cliffs, LAYER_CLIFFS);
    draw_layer(landscape, &own, &STAIRS_PIPELINE, LAYER_STAIRS);
    draw_layer(landscape, &own, &GROUND_PIPELINES[looks->styles_ground], LAYER_GROUND);
    draw_range(landscape->parts[0].mesh, &own, &SEA_PIPELINE, landscape->parts[0].terrain.sea);
}

void landscape_draw_overlay(const Landscape *landscape, Pass pass, GpuTexture tiles, bool is_reach) {
    pass.shared.textures[TEXTURE_OWN] = tiles;
    for (TerrainLayer layer = LAYER_GROUND; layer <= LAYER_STAIRS; layer++)
        draw_layer(landscape, &pass, is_reach ? &REACH_PIPELINE : &REGIONS_PIPELINE, layer);
}

void landscape_draw_water(const Landscape *landscape, const Pass *pass) {
    Pass own = *pass;
    ground_paint_bind(landscape->paint, &own);
    /* In the place of the materials, which water has no use for. */
    own.shared.textures[TEXTURE_OWN] = landscape->ripple_texture;
    draw_layer(landscape, &own, &WATER_PIPELINE, LAYER_WATER);
}
