/* The tools that the stages share. */
#include "map/import/landform.h"

#include "map/generator/brush.h"

#include <stdlib.h>

static const Tile STEPS[] = {
    [SIDE_EAST] = {1, 0}, [SIDE_SOUTH] = {0, 1}, [SIDE_WEST] = {-1, 0}, [SIDE_NORTH] = {0, -1}};

static void blur_along(const Landform *land, const Fixed *from, Fixed *to, Tile step, int32_t radius) {
    EACH_TILE (land, x, z) {
        int64_t sum = 0;
        for (int32_t away = -radius; away <= radius; away++)
            sum += from[landform_index(land, int_clamp(x + away * step.x, 0, land->width - 1),
                                       int_clamp(z + away * step.z, 0, land->depth - 1))];
        to[landform_index(land, x, z)] = (Fixed)(sum / (2 * radius + 1));
    }
}

void landform_blur(const Landform *land, Fixed *values, int32_t radius) {
    ArenaMark mark = arena_mark(land->arena);
    Fixed *across = ARENA_RAW_ARRAY(land->arena, Fixed, land->area);
    blur_along(land, values, across, STEPS[SIDE_EAST], radius);
    blur_along(land, across, values, STEPS[SIDE_SOUTH], radius);
    arena_rewind(land->arena, mark);
}

static int compare_values(const void *first, const void *second) {
    return *(const Fixed *)first - *(const Fixed *)second;
}

Fixed landform_percentile(const Landform *land, const Fixed *values, int32_t percent) {
    ArenaMark mark = arena_mark(land->arena);
    Fixed *sorted =
        memcpy(ARENA_RAW_ARRAY(land->arena, Fixed, land->area), values, (size_t)land->area * sizeof *values);
    qsort(sorted, (size_t)land->area, sizeof *sorted, compare_values);
    Fixed value = sorted[(land->area - 1) * percent / 100];
    arena_rewind(land->arena, mark);
    return value;
}

void landform_fill_disc(const Grid *grid, Point centre, Fixed radius, uint8_t value) {
    TileBox box = brush_box(grid, centre, radius);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (point_within(tile_centre((Tile){x, z}), centre, radius)) *grid_at(grid, x, z) = value;
}

static void flood(const Landform *land, const Grid *values, bool walkable, Tile seed, Tile *queue, Patches patches) {
    int32_t label = landform_index(land, seed.x, seed.z);
    int32_t count = 0;
    patches.labels[label] = label;
    queue[count++] = seed;
    for (int32_t done = 0; done < count; done++)
        for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile from = queue[done];
            Tile to = {from.x + STEPS[side].x, from.z + STEPS[side].z};
            if (!grid_contains(values, to.x, to.z) || patches.labels[landform_index(land, to.x, to.z)] >= 0 ||
                *grid_at(values, to.x, to.z) != *grid_at(values, seed.x, seed.z) ||
                (walkable && !terrain_edge_is_level(&land->terrain, from.x, from.z, side)))
                continue;
            patches.labels[landform_index(land, to.x, to.z)] = label;
            queue[count++] = to;
        }
    patches.sizes[label] = count;
}

Patches landform_patches(const Landform *land, const Grid *values, bool walkable) {
    Patches patches = {ARENA_RAW_ARRAY(land->arena, int32_t, land->area),
                       ARENA_ARRAY(land->arena, int32_t, land->area)};
    memset(patches.labels, -1, (size_t)land->area * sizeof *patches.labels);
    ArenaMark mark = arena_mark(land->arena);
    Tile *queue = ARENA_RAW_ARRAY(land->arena, Tile, land->area);
    EACH_TILE (land, x, z)
        if (patches.labels[landform_index(land, x, z)] < 0) flood(land, values, walkable, (Tile){x, z}, queue, patches);
    arena_rewind(land->arena, mark);
    return patches;
}

/* Ties go to the later patch, so that two small ones never just trade values. */
static bool is_larger(Patches patches, int32_t a, int32_t b) {
    return patches.sizes[a] != patches.sizes[b] ? patches.sizes[a] > patches.sizes[b] : a > b;
}

void landform_despeckle(const Landform *land, const Grid *values, int32_t least) {
    ArenaMark mark = arena_mark(land->arena);
    Patches patches = landform_patches(land, values, false);
    int32_t *hosts = memcpy(ARENA_RAW_ARRAY(land->arena, int32_t, land->area), patches.labels,
                            (size_t)land->area * sizeof *hosts); /* by label */
    EACH_TILE (land, x, z) {
        int32_t own = patches.labels[landform_index(land, x, z)];
        for (const Tile *step = STEPS; patches.sizes[own] < least && step < STEPS + COUNT_OF(STEPS); step++) {
            if (!grid_contains(values, x + step->x, z + step->z)) continue;
            int32_t other = patches.labels[landform_index(land, x + step->x, z + step->z)];
            if (is_larger(patches, other, hosts[own])) hosts[own] = other;
        }
    }
    for (int32_t index = 0; index < land->area; index++) {
        int32_t host = patches.labels[index];
        while (hosts[host] != host) host = hosts[host];
        values->bytes[index] = values->bytes[host];
    }
    arena_rewind(land->arena, mark);
}

static bool is_smooth_square(const Terrain *terrain, const Grid *closed, int32_t x, int32_t z) {
    for (int corner = 0; closed && corner < 4; corner++)
        if (*grid_at(closed, x + corner % 2, z + corner / 2)) return false;
    return terrain_edge_is_level(terrain, x, z, SIDE_EAST) && terrain_edge_is_level(terrain, x, z, SIDE_SOUTH) &&
           terrain_edge_is_level(terrain, x + 1, z + 1, SIDE_WEST) &&
           terrain_edge_is_level(terrain, x + 1, z + 1, SIDE_NORTH);
}

Grid landform_squares(const Landform *land, const Grid *closed) {
    Grid squares = grid_make(land->arena, land->width, land->depth);
    for (int32_t z = 0; z < land->depth - 1; z++)
        for (int32_t x = 0; x < land->width - 1; x++)
            *grid_at(&squares, x, z) = is_smooth_square(&land->terrain, closed, x, z);
    return squares;
}

Grid landform_roomy(const Landform *land, const Grid *closed) {
    Grid roomy = grid_make(land->arena, land->width, land->depth);
    Grid squares = landform_squares(land, closed);
    EACH_TILE (land, x, z)
        *grid_at(&roomy, x, z) = x && z && *grid_at(&squares, x, z) && *grid_at(&squares, x - 1, z) &&
                                 *grid_at(&squares, x, z - 1) && *grid_at(&squares, x - 1, z - 1);
    return roomy;
}
