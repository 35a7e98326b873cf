/* Image operations that the heightmap importer's stages share: blur, percentiles, connected components, despeckling. */
#include "map/import/landform.h"

#include <string.h>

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
    blur_along(land, values, across, side_step(SIDE_EAST), radius);
    blur_along(land, across, values, side_step(SIDE_SOUTH), radius);
    arena_rewind(land->arena, mark);
}

/* Bisects the range of values, which takes a few quick passes where a sort would take far longer. */
Fixed landform_percentile(const Landform *land, const Fixed *values, int32_t percent) {
    int32_t rank = (land->area - 1) * percent / 100;
    Fixed low = values[0];
    Fixed high = values[0];
    for (int32_t index = 0; index < land->area; index++) {
        low = int_min(low, values[index]);
        high = int_max(high, values[index]);
    }
    while (low < high) {
        Fixed middle = low + (high - low) / 2;
        int32_t at_most = 0;
        for (int32_t index = 0; index < land->area; index++) at_most += values[index] <= middle;
        if (at_most > rank)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void landform_fill_disc(const Grid *grid, Point centre, Fixed radius, uint8_t value) {
    TileBox box = brush_box(grid, centre, radius);
    EACH_TILE_IN (box, x, z)
        if (point_within(tile_centre((Tile){x, z}), centre, radius)) *grid_at(grid, x, z) = value;
}

static void flood(const Landform *land, const Grid *values, bool walkable, Tile seed, Tile *queue,
                  Components components) {
    int32_t label = landform_index(land, seed.x, seed.z);
    int32_t count = 0;
    components.labels[label] = label;
    queue[count++] = seed;
    for (int32_t done = 0; done < count; done++)
        for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile from = queue[done];
            Tile to = {from.x + side_step(side).x, from.z + side_step(side).z};
            if (!grid_contains(values, to.x, to.z) || components.labels[landform_index(land, to.x, to.z)] >= 0 ||
                *grid_at(values, to.x, to.z) != *grid_at(values, seed.x, seed.z) ||
                (walkable && !terrain_edge_is_level(&land->terrain, from.x, from.z, side)))
                continue;
            components.labels[landform_index(land, to.x, to.z)] = label;
            queue[count++] = to;
        }
    components.sizes[label] = count;
}

Components landform_components(const Landform *land, const Grid *values, bool walkable) {
    Components components = {ARENA_RAW_ARRAY(land->arena, int32_t, land->area),
                             ARENA_ARRAY(land->arena, int32_t, land->area)};
    memset(components.labels, -1, (size_t)land->area * sizeof *components.labels);
    ArenaMark mark = arena_mark(land->arena);
    Tile *queue = ARENA_RAW_ARRAY(land->arena, Tile, land->area);
    EACH_TILE (land, x, z)
        if (components.labels[landform_index(land, x, z)] < 0)
            flood(land, values, walkable, (Tile){x, z}, queue, components);
    arena_rewind(land->arena, mark);
    return components;
}

/* Ties go to the later component, so that two small ones never just trade values. */
static bool is_larger(Components components, int32_t a, int32_t b) {
    return components.sizes[a] != components.sizes[b] ? components.sizes[a] > components.sizes[b] : a > b;
}

void landform_despeckle(const Landform *land, const Grid *values, int32_t least) {
    ArenaMark mark = arena_mark(land->arena);
    Components components = landform_components(land, values, false);
    int32_t *merged_into = memcpy(ARENA_RAW_ARRAY(land->arena, int32_t, land->area), components.labels,
                                  (size_t)land->area * sizeof *merged_into); /* by label */
    EACH_TILE (land, x, z) {
        int32_t own = components.labels[landform_index(land, x, z)];
        for (Side side = SIDE_EAST; components.sizes[own] < least && side <= SIDE_NORTH; side++) {
            Tile step = side_step(side);
            if (!grid_contains(values, x + step.x, z + step.z)) continue;
            int32_t other = components.labels[landform_index(land, x + step.x, z + step.z)];
            if (is_larger(components, other, merged_into[own])) merged_into[own] = other;
        }
    }
    for (int32_t index = 0; index < land->area; index++) {
        int32_t root = components.labels[index];
        while (merged_into[root] != root) root = merged_into[root];
        values->bytes[index] = values->bytes[root];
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
