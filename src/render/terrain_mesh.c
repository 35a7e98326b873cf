#include "render/terrain_mesh.h"

#include "render/noise.h"

/* Merged rectangles overlap by this much, or the background would sparkle where a corner meets a long edge. */
#define SEAM_OVERLAP 0.004F
/* The water's face lies this far under its banks. */
#define WATER_DROP 0.05F

Brink brink_of(const Surface *surface, int32_t x, int32_t z, Side side) {
    static const struct {
        Tile step, ends[2];
    } SIDES[] = {
        [SIDE_EAST] = {{1, 0}, {{1, 1}, {1, 0}}},
        [SIDE_SOUTH] = {{0, 1}, {{0, 1}, {1, 1}}},
        [SIDE_WEST] = {{-1, 0}, {{0, 0}, {0, 1}}},
        [SIDE_NORTH] = {{0, -1}, {{1, 0}, {0, 0}}},
    };
    Tile step = SIDES[side].step;
    TileHeights own = surface_tile(surface, x, z);
    TileHeights across = {{{MAP_BASE, MAP_BASE}, {MAP_BASE, MAP_BASE}}};
    if (grid_contains(&surface->terrain->height, x + step.x, z + step.z))
        across = surface_tile(surface, x + step.x, z + step.z);
    Brink brink;
    for (int i = 0; i < 2; i++) {
        Tile end = SIDES[side].ends[i];
        brink.top[i] = vector((float)(x + end.x), own.y[end.z][end.x], (float)(z + end.z));
        brink.foot[i] = across.y[end.z - step.z][end.x - step.x];
    }
    return brink;
}

/* The part of the wall over which this tile is the higher one. Between opposite ramps that is half of it. */
static void add_cliff(Mesh *mesh, Brink brink, float tone) {
    float drops[2] = {brink.top[0].y - brink.foot[0], brink.top[1].y - brink.foot[1]};
    if (drops[0] <= 0 && drops[1] <= 0) return;
    for (int end = 0; end < 2; end++)
        if (drops[end] < 0)
            brink.top[end] = glms_vec3_lerp(brink.top[0], brink.top[1], drops[0] / (drops[0] - drops[1]));

    Colour paint = {.r = (uint8_t)(tone * UINT8_MAX)};
    MeshVertex corners[4];
    int count = 0;
    corners[count++] = (MeshVertex){.at = brink.top[0], .paint = paint};
    for (int end = 0; end < 2; end++)
        if (drops[end] > 0)
            corners[count++] =
                (MeshVertex){.at = vector_raised(brink.top[end], -drops[end]), .weight = drops[end], .paint = paint};
    corners[count++] = (MeshVertex){.at = brink.top[1], .paint = paint};
    mesh_add_polygon(mesh, corners, count);
}

static void add_cliffs(Mesh *mesh, const Surface *surface, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++)
                add_cliff(mesh, brink_of(surface, x, z, side), noise_white(x, z, side));
}

static void add_tiles(Mesh *mesh, TileBox box, TileHeights heights) {
    float grow = tile_is_flat(heights) && (box.x1 - box.x0) * (box.z1 - box.z0) > 1 ? SEAM_OVERLAP : 0;
    float west = (float)box.x0 - grow;
    float east = (float)box.x1 + grow;
    float north = (float)box.z0 - grow;
    float south = (float)box.z1 + grow;
    MeshVertex ring[6] = {{.at = vector(west, heights.y[0][0], north)},
                          {.at = vector(west, heights.y[1][0], south)},
                          {.at = vector(east, heights.y[1][1], south)},
                          {.at = vector(east, heights.y[0][1], north)}};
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

static TileHeights water_face(const Surface *surface, int32_t x, int32_t z) {
    TileHeights face = surface_tile_level(surface, x, z);
    for (int corner = 0; corner < 4; corner++) face.y[corner / 2][corner % 2] -= WATER_DROP;
    return face;
}

static void add_sheet(Mesh *mesh, const Surface *surface, TileBox box, bool water) {
    Sheet sheet = {0};
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (water && *grid_at(&surface->terrain->material, x, z) != MATERIAL_WATER) continue;
            sheet.pending[z - box.z0][x - box.x0] = true;
            sheet.heights[z - box.z0][x - box.x0] = water ? water_face(surface, x, z) : surface_tile(surface, x, z);
        }
    for (int32_t z = 0; z < CHUNK_SIDE; z++)
        for (int32_t x = 0; x < CHUNK_SIDE; x++) {
            if (!sheet.pending[z][x]) continue;
            TileBox taken = take_rectangle(&sheet, x, z);
            add_tiles(mesh, (TileBox){box.x0 + x, box.z0 + z, box.x0 + taken.x1, box.z0 + taken.z1},
                      sheet.heights[z][x]);
        }
}

static void add_layers(TerrainMesh *terrain, const Surface *surface) {
    Mesh *mesh = &terrain->mesh;
    for (TerrainLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t i = 0; i < terrain->chunk_count; i++) {
            Chunk *chunk = &terrain->chunks[i];
            int32_t first = mesh->index_count;
            if (layer == LAYER_CLIFFS)
                add_cliffs(mesh, surface, chunk->tiles);
            else
                add_sheet(mesh, surface, chunk->tiles, layer == LAYER_WATER);
            chunk->layers[layer] = (Range){first, mesh->index_count - first};
        }
}

TerrainMesh terrain_mesh_build(Arena *arena, Arena *scratch, const Surface *surface) {
    const Grid *grid = &surface->terrain->height;
    int32_t columns = (grid->width + CHUNK_SIDE - 1) / CHUNK_SIDE;
    int32_t rows = (grid->depth + CHUNK_SIDE - 1) / CHUNK_SIDE;
    TerrainMesh terrain = {.chunks = ARENA_ARRAY(arena, Chunk, columns * rows)};
    for (int32_t z = 0; z < grid->depth; z += CHUNK_SIDE)
        for (int32_t x = 0; x < grid->width; x += CHUNK_SIDE)
            terrain.chunks[terrain.chunk_count++].tiles =
                grid_clip(grid, (TileBox){x, z, x + CHUNK_SIDE, z + CHUNK_SIDE}, 0);
    add_layers(&terrain, surface);
    mesh_allocate(&terrain.mesh, scratch);
    add_layers(&terrain, surface);
    return terrain;
}
