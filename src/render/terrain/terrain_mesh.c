#include "render/terrain/terrain_mesh.h"

/* Merged rectangles overlap by this much, or the background would sparkle where a corner meets a long edge. */
#define SEAM_OVERLAP 0.004F
/* The water's face lies this far over its banks, and fades out on them along a smooth line. */
#define WATER_RISE 0.02F

/* In tiles. */
enum { LONGEST_LANDING = 2 };
/* A map that is nearly all cliffs goes without skirts, which would take more memory than this many indices do. */
enum { MAX_SKIRT_INDICES = 4 << 20 };

static void add_tiles(Mesh *mesh, TileBox box, TileHeights heights, float grow, Colour paint) {
    float west = (float)box.x0 - grow;
    float east = (float)box.x1 + grow;
    float north = (float)box.z0 - grow;
    float south = (float)box.z1 + grow;
    MeshVertex ring[6] = {{.at = vector(west, heights.y[0][0], north), .paint = paint},
                          {.at = vector(west, heights.y[1][0], south), .paint = paint},
                          {.at = vector(east, heights.y[1][1], south), .paint = paint},
                          {.at = vector(east, heights.y[0][1], north), .paint = paint}};
    if (heights.y[0][0] - heights.y[0][1] == heights.y[1][0] - heights.y[1][1]) {
        mesh_add_polygon(mesh, ring, 4);
        return;
    }
    ring[4] = ring[0];
    ring[5] = ring[1];
    int fold = tile_folds_north_west(heights) ? 0 : 1;
    mesh_add_polygon(mesh, &ring[fold], 3);
    mesh_add_polygon(mesh, &ring[fold + 2], 3);
}

/* One layer of one chunk, while its tiles are being merged. Indexed from the chunk's corner. */
typedef struct Sheet {
    TileHeights heights[CHUNK_SIDE][CHUNK_SIDE];
    bool pending[CHUNK_SIDE][CHUNK_SIDE];
} Sheet;

static bool run_merges(const Sheet *sheet, int32_t x0, int32_t x1, int32_t z, float height) {
    if (x1 > CHUNK_SIDE || z >= CHUNK_SIDE) return false;
    for (int32_t x = x0; x < x1; x++)
        if (!sheet->pending[z][x] || !tile_is_flat(sheet->heights[z][x]) || sheet->heights[z][x].y[0][0] != height)
            return false;
    return true;
}

/* Takes the rectangle that starts at (x, z) out of the sheet: as wide as can be, and then as deep. */
static TileBox take_rectangle(Sheet *sheet, int32_t x, int32_t z) {
    TileBox box = {x, z, x + 1, z + 1};
    if (tile_is_flat(sheet->heights[z][x])) {
        float height = sheet->heights[z][x].y[0][0];
        while (run_merges(sheet, box.x1, box.x1 + 1, z, height)) box.x1++;
        while (run_merges(sheet, x, box.x1, box.z1, height)) box.z1++;
    }
    for (int32_t row = z; row < box.z1; row++)
        for (int32_t column = x; column < box.x1; column++) sheet->pending[row][column] = false;
    return box;
}

static bool is_water(const Terrain *terrain, int32_t x, int32_t z) {
    return grid_contains(&terrain->material, x, z) && *grid_at(&terrain->material, x, z) == MATERIAL_WATER;
}

/* Water, or a bank on its level. */
static bool is_awash(const Terrain *terrain, int32_t x, int32_t z) {
    TileBox around = grid_clip(&terrain->height, (TileBox){x, z, x + 1, z + 1}, 1);
    for (int32_t row = around.z0; row < around.z1; row++)
        for (int32_t column = around.x0; column < around.x1; column++)
            if (is_water(terrain, column, row) &&
                *grid_at(&terrain->height, column, row) == *grid_at(&terrain->height, x, z))
                return true;
    return false;
}

static TileHeights water_face(const Surface *surface, int32_t x, int32_t z) {
    TileHeights face = surface_tile_level(surface, x, z);
    for (int corner = 0; corner < 4; corner++) face.y[corner / 2][corner % 2] += WATER_RISE;
    return face;
}

/* Where water lies at a cliff's edge, a waterfall hangs from its surface to the ground below. */
static void add_falls(Mesh *mesh, const Surface *surface, int32_t x, int32_t z) {
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        if (terrain_edge_is_level(surface->terrain, x, z, side)) continue;
        CliffEdge edge = cliff_edge_of(surface, x, z, side);
        if (edge.foot[0] >= edge.top[0].y || edge.foot[1] >= edge.top[1].y) continue;
        vec3s front = vector(edge.top[0].z - edge.top[1].z, 0, edge.top[1].x - edge.top[0].x);
        TileHeights face = water_face(surface, x, z);
        MeshVertex corners[4] = {0};
        for (int end = 0; end < 2; end++) {
            vec3s top = edge.top[end];
            corners[3 * end].at = vector(top.x, face.y[(int32_t)top.z - z][(int32_t)top.x - x], top.z);
            corners[1 + end].at = vector_step(vector(top.x, edge.foot[end], top.z), front, 2 * SKIRT_REACH);
            /* The shader looks for the water back on the tile. */
            corners[1 + end].weight = 2 * SKIRT_REACH;
        }
        mesh_add_polygon(mesh, corners, 4);
    }
}

static bool can_be_paved(const Terrain *terrain, int32_t x, int32_t z) {
    return terrain_is_open(terrain, x, z) && !is_water(terrain, x, z);
}

/* The first ramp that is a short walk from a tile, and how far that is. */
static Ramp ramp_toward(const Terrain *terrain, Tile from, Tile step, int *distance) {
    for (*distance = 1; *distance <= LONGEST_LANDING; ++*distance) {
        Tile at = {from.x + *distance * step.x, from.z + *distance * step.z};
        if (!can_be_paved(terrain, at.x, at.z)) break;
        if (*grid_at(&terrain->ramp, at.x, at.z)) return *grid_at(&terrain->ramp, at.x, at.z);
    }
    return RAMP_FLAT;
}

static bool runs_along_x(Ramp ramp) {
    return ramp == RAMP_EAST || ramp == RAMP_WEST;
}

/* The way up the stairs that a tile is a flight or a landing of. RAMP_FLAT if it is neither. */
static Ramp stairs_at(const Terrain *terrain, int32_t x, int32_t z) {
    if (!can_be_paved(terrain, x, z)) return RAMP_FLAT;
    if (*grid_at(&terrain->ramp, x, z)) return *grid_at(&terrain->ramp, x, z);
    for (int along_x = 0; along_x < 2; along_x++) {
        int ahead;
        int behind;
        Ramp ramp = ramp_toward(terrain, (Tile){x, z}, (Tile){along_x, !along_x}, &ahead);
        if (ramp && runs_along_x(ramp) == along_x &&
            ramp == ramp_toward(terrain, (Tile){x, z}, (Tile){-along_x, -!along_x}, &behind) &&
            ahead + behind - 1 <= LONGEST_LANDING)
            return ramp;
    }
    return RAMP_FLAT;
}

/* For the shaders, red is full if they run along x and else a quarter. Green and blue put a kerb on either side. */
static void add_stairs(Mesh *mesh, const Surface *surface, int32_t x, int32_t z) {
    const Terrain *terrain = surface->terrain;
    Ramp ramp = stairs_at(terrain, x, z);
    if (!ramp) return;
    bool along_x = runs_along_x(ramp);
    Colour paint = {unorm8(along_x ? 1 : 0.25F), unorm8(stairs_at(terrain, x - !along_x, z - along_x) != ramp),
                    unorm8(stairs_at(terrain, x + !along_x, z + along_x) != ramp), 0};
    add_tiles(mesh, (TileBox){x, z, x + 1, z + 1}, surface_tile(surface, x, z), 0, paint);
}

/* The lowest and the highest of a grid's values, within `margin` tiles of a box. */
typedef struct Extremes {
    uint8_t low, high;
} Extremes;

static Extremes extremes_near(const Grid *grid, TileBox box, int32_t margin) {
    Extremes extremes = {UINT8_MAX, 0};
    box = grid_clip(grid, box, margin);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (const uint8_t *value = grid_at(grid, box.x0, z); value < grid_at(grid, box.x1, z); value++) {
            extremes.low = *value < extremes.low ? *value : extremes.low;
            extremes.high = *value > extremes.high ? *value : extremes.high;
        }
    return extremes;
}

static bool is_near_ramps(const Terrain *terrain, TileBox box) {
    return extremes_near(&terrain->ramp, box, LONGEST_LANDING).high != RAMP_FLAT;
}

/* A quick test, since most chunks have nothing in most layers. */
static bool may_have_layer(const Terrain *terrain, TileBox box, TerrainLayer layer) {
    if (layer == LAYER_GROUND) return true;
    if (layer == LAYER_STAIRS) return is_near_ramps(terrain, box);
    if (layer == LAYER_WATER) return extremes_near(&terrain->material, box, 1).high >= MATERIAL_WATER;
    Extremes heights = extremes_near(&terrain->height, box, 1);
    bool at_edge = !box.x0 || !box.z0 || box.x1 == terrain->width || box.z1 == terrain->depth;
    return at_edge || heights.low != heights.high || is_near_ramps(terrain, box);
}

static void add_sheet(Mesh *mesh, const Surface *surface, TileBox box, bool water) {
    Sheet sheet = {0};
    bool has_stairs = !water && is_near_ramps(surface->terrain, box);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (water ? !is_awash(surface->terrain, x, z) : has_stairs && stairs_at(surface->terrain, x, z)) continue;
            sheet.pending[z - box.z0][x - box.x0] = true;
            sheet.heights[z - box.z0][x - box.x0] = water ? water_face(surface, x, z) : surface_tile(surface, x, z);
        }
    for (int32_t z = 0; z < CHUNK_SIDE; z++)
        for (int32_t x = 0; x < CHUNK_SIDE; x++) {
            if (!sheet.pending[z][x]) continue;
            TileBox taken = take_rectangle(&sheet, x, z);
            /* Water that overlapped would be twice as thick there. */
            bool overlaps = !water && (taken.x1 - x) * (taken.z1 - z) > 1;
            add_tiles(mesh, (TileBox){box.x0 + x, box.z0 + z, box.x0 + taken.x1, box.z0 + taken.z1},
                      sheet.heights[z][x], overlaps ? SEAM_OVERLAP : 0, (Colour){0});
        }
}

static void add_chunk(Mesh *mesh, const Surface *surface, TileBox box, TerrainLayer layer) {
    if (!may_have_layer(surface->terrain, box, layer)) return;
    if (layer == LAYER_GROUND || layer == LAYER_WATER) add_sheet(mesh, surface, box, layer == LAYER_WATER);
    if (layer == LAYER_CLIFFS || layer == LAYER_SKIRTS) cliffs_add(mesh, surface, box, layer == LAYER_SKIRTS);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (layer == LAYER_STAIRS) add_stairs(mesh, surface, x, z);
            if (layer == LAYER_WATER && is_water(surface->terrain, x, z)) add_falls(mesh, surface, x, z);
        }
}

/* A frame around the map, out to where no camera sees. */
static void add_sea(Mesh *mesh, const Terrain *terrain) {
    float out = (float)(8 * int_max(terrain->width, terrain->depth) + 200);
    for (int side = 0; side < 4; side++) {
        MeshVertex corners[4] = {0};
        for (int end = 0; end < 2; end++) {
            int corner = (side + end) % 4;
            bool east = corner >= 2;
            bool south = corner == 1 || corner == 2;
            vec3s inner = vector((float)(east * terrain->width), MAP_BASE, (float)(south * terrain->depth));
            corners[3 * end].at = inner;
            corners[1 + end].at = vector_step(inner, vector(east ? 1 : -1, 0, south ? 1 : -1), out);
        }
        mesh_add_polygon(mesh, corners, 4);
    }
}

/* Chunks that are not dirty come from `old`. */
typedef struct Reuse {
    const TerrainMesh *old;
    const DirtyTiles *dirty;
} Reuse;

static bool is_reused(Reuse reuse, const Chunk *chunk) {
    return reuse.old && !dirty_tiles_touches(reuse.dirty, chunk->tiles, SURFACE_REACH);
}

static void add_layers(TerrainMesh *terrain, const Surface *surface, Reuse reuse) {
    Mesh *mesh = &terrain->mesh;
    for (TerrainLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t i = 0; i < terrain->chunk_count; i++) {
            Chunk *chunk = &terrain->chunks[i];
            int32_t first = mesh->index_count;
            if (is_reused(reuse, chunk))
                mesh_add_copy(mesh, &reuse.old->mesh, reuse.old->chunks[i].layers[layer]);
            else if (terrain->skirted || layer != LAYER_SKIRTS)
                add_chunk(mesh, surface, chunk->tiles, layer);
            chunk->layers[layer] = (Range){first, mesh->index_count - first};
        }
    terrain->sea.first = mesh->index_count;
    if (!terrain->chunks[0].tiles.x0 && !terrain->chunks[0].tiles.z0) add_sea(mesh, surface->terrain);
    terrain->sea.count = mesh->index_count - terrain->sea.first;
}

static void find_bounds(Chunk *chunk, const Mesh *mesh) {
    chunk->low = glms_vec3_broadcast(INFINITY);
    chunk->high = glms_vec3_broadcast(-INFINITY);
    for (const Range *range = chunk->layers; range < chunk->layers + LAYER_COUNT; range++)
        for (int32_t i = range->first; i < range->first + range->count; i++) {
            chunk->low = glms_vec3_minv(chunk->low, mesh->vertices[mesh->indices[i]].at);
            chunk->high = glms_vec3_maxv(chunk->high, mesh->vertices[mesh->indices[i]].at);
        }
}

/* Every other bit, from the lowest. */
static int32_t even_bits(int32_t code) {
    int32_t value = 0;
    for (int bit = 0; code >> 2 * bit; bit++) value |= (code >> 2 * bit & 1) << bit;
    return value;
}

Range terrain_mesh_layer(const TerrainMesh *terrain, TerrainLayer layer) {
    Range first = terrain->chunks[0].layers[layer];
    Range last = terrain->chunks[terrain->chunk_count - 1].layers[layer];
    return (Range){first.first, last.first + last.count - first.first};
}

/* Once add_layers has counted. */
static void store_layers(TerrainMesh *terrain, Arena *arena, const Surface *surface, Reuse reuse) {
    mesh_allocate(&terrain->mesh, arena);
    add_layers(terrain, surface, reuse);
    for (Chunk *chunk = terrain->chunks; chunk < terrain->chunks + terrain->chunk_count; chunk++)
        if (!is_reused(reuse, chunk)) find_bounds(chunk, &terrain->mesh);
}

TerrainMesh terrain_mesh_build(Arena *arena, Arena *scratch, const Surface *surface, TileBox part) {
    const Grid *grid = &surface->terrain->height;
    Tile size = {part.x1 - part.x0, part.z1 - part.z0};
    int32_t count = ((size.x + CHUNK_SIDE - 1) / CHUNK_SIDE) * ((size.z + CHUNK_SIDE - 1) / CHUNK_SIDE);
    TerrainMesh terrain = {.chunks = ARENA_ARRAY(arena, Chunk, count), .skirted = true};
    for (int32_t code = 0; terrain.chunk_count < count; code++) {
        Tile at = {part.x0 + even_bits(code) * CHUNK_SIDE, part.z0 + even_bits(code >> 1) * CHUNK_SIDE};
        if (box_contains(part, at))
            terrain.chunks[terrain.chunk_count++].tiles =
                (TileBox){at.x, at.z, int_min(at.x + CHUNK_SIDE, part.x1), int_min(at.z + CHUNK_SIDE, part.z1)};
    }
    add_layers(&terrain, surface, (Reuse){0});
    int64_t share = (int64_t)MAX_SKIRT_INDICES * size.x * size.z / ((int64_t)grid->width * grid->depth);
    terrain.skirted = terrain_mesh_layer(&terrain, LAYER_SKIRTS).count <= share;
    if (!terrain.skirted) {
        terrain.mesh = (Mesh){0};
        add_layers(&terrain, surface, (Reuse){0});
    }
    store_layers(&terrain, scratch, surface, (Reuse){0});
    return terrain;
}

TerrainMesh terrain_mesh_rebuild(Arena *arena, const TerrainMesh *old, const Surface *surface,
                                 const DirtyTiles *dirty) {
    TerrainMesh terrain = {.chunks = ARENA_RAW_ARRAY(arena, Chunk, old->chunk_count),
                           .chunk_count = old->chunk_count,
                           .skirted = old->skirted};
    memcpy(terrain.chunks, old->chunks, (size_t)old->chunk_count * sizeof(Chunk));
    add_layers(&terrain, surface, (Reuse){old, dirty});
    store_layers(&terrain, arena, surface, (Reuse){old, dirty});
    return terrain;
}

/* A gap of up to this many indices is always drawn. */
enum { SMALL_GAP = 3 * 64 };

static int32_t gap_after(const Range *range) {
    return range[1].first - range[0].first - range[0].count;
}

/* `range` must come after all the spans so far. */
static void spans_add(Spans *spans, Range range, int most) {
    if (!range.count) return;
    Range *ranges = spans->ranges;
    ranges[spans->count++] = range;
    if (spans->count == 1) return;
    int least = spans->count - 2;
    if (gap_after(&ranges[least]) > SMALL_GAP) {
        if (spans->count <= most) return;
        for (int i = 0; i < spans->count - 2; i++)
            if (gap_after(&ranges[i]) < gap_after(&ranges[least])) least = i;
    }
    ranges[least].count += gap_after(&ranges[least]) + ranges[least + 1].count;
    spans->count--;
    for (int i = least + 1; i < spans->count; i++) ranges[i] = ranges[i + 1];
}

static void add_chunk_spans(TerrainSpans *spans, const Chunk *chunk, int most) {
    for (TerrainLayer layer = 0; layer < LAYER_COUNT; layer++)
        spans_add(&spans->layers[layer], chunk->layers[layer], most);
}

TerrainSpans terrain_spans_seen(const TerrainMesh *terrain, const Eye *eye) {
    TerrainSpans spans = {0};
    for (const Chunk *chunk = terrain->chunks; chunk < terrain->chunks + terrain->chunk_count; chunk++)
        if (eye_sees_box(eye, chunk->low, chunk->high)) add_chunk_spans(&spans, chunk, MAX_SPANS);
    return spans;
}

TerrainSpans terrain_spans_casting(const TerrainMesh *terrain, const Eye *eye, vec3s sun) {
    TerrainSpans spans = {0};
    for (const Chunk *chunk = terrain->chunks; chunk < terrain->chunks + terrain->chunk_count; chunk++) {
        float longest = (MAP_BASE - chunk->high.y) / sun.y;
        vec3s low = glms_vec3_minv(chunk->low, vector_step(chunk->low, sun, longest));
        vec3s high = glms_vec3_maxv(chunk->high, vector_step(chunk->high, sun, longest));
        if (eye_sees_box(eye, low, high)) add_chunk_spans(&spans, chunk, MAX_CASTING_SPANS);
    }
    return spans;
}
