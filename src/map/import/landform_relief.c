/* From the picture's samples to terraces, and to the steep land and deep water that will be closed. */
#include "map/import/landform.h"

enum {
    SAMPLE_SCALE = 256, /* keeps what the mean of several samples has below one step */
    DIAGONAL_SLOPE = LANDFORM_SLOPE * 141 / 100,
    SMALLEST_TERRACE = 30, /* tiles */
    SMALLEST_OBSTACLE = 24,
    OBSTACLE_PERCENT = 22, /* of the map, at most */
    GENTLEST_OBSTACLE = FIXED_ONE / 16,
    SHALLOWS = 2, /* tiles */
};

static Fixed mean_under(const Landform *land, Heightmap picture, int32_t x, int32_t z) {
    TileBox box = {x * picture.width / land->width, z * picture.depth / land->depth,
                   (x + 1) * picture.width / land->width, (z + 1) * picture.depth / land->depth};
    box.x1 = int_max(box.x1, box.x0 + 1);
    box.z1 = int_max(box.z1, box.z0 + 1);
    int64_t sum = 0;
    for (int32_t row = box.z0; row < box.z1; row++)
        for (int32_t column = box.x0; column < box.x1; column++) sum += picture.samples[row * picture.width + column];
    return (Fixed)(sum * SAMPLE_SCALE / (box.x1 - box.x0) / (box.z1 - box.z0));
}

/* A few stray samples would otherwise decide the scale. */
static void scale_to_levels(Landform *land) {
    int32_t water = land->recipe.water_percent;
    Fixed low = landform_percentile(land, land->elevation, int_max(water, 1));
    Fixed high = landform_percentile(land, land->elevation, 99);
    if (high == low) high = landform_percentile(land, land->elevation, 100);
    Fixed top = land->recipe.levels * FIXED_ONE - 1;
    for (Fixed *value = land->elevation; value < land->elevation + land->area; value++) {
        bool wet = water && *value <= low && high > low;
        int64_t above = int_clamp(*value, low, high) - low;
        *value = wet ? -LANDFORM_SLOPE : (Fixed)(above * top / int_max(high - low, 1));
    }
}

static Fixed elevation_near(const Landform *land, int32_t x, int32_t z) {
    return land->elevation[landform_index(land, int_clamp(x, 0, land->width - 1), int_clamp(z, 0, land->depth - 1))];
}

/* Sweeps from north-west to south-east, or with -1 back again. Ground is only lowered, so valleys and shores stay put.
 */
static void limit_slopes(Landform *land, int32_t way) {
    EACH_TILE (land, column, row) {
        int32_t x = way > 0 ? column : land->width - 1 - column;
        int32_t z = way > 0 ? row : land->depth - 1 - row;
        Fixed straight = int_min(elevation_near(land, x - way, z), elevation_near(land, x, z - way));
        Fixed diagonal = int_min(elevation_near(land, x - 1, z - way), elevation_near(land, x + 1, z - way));
        Fixed *own = &land->elevation[landform_index(land, x, z)];
        *own = int_min(*own, int_min(straight + LANDFORM_SLOPE, diagonal + DIAGONAL_SLOPE));
    }
}

void landform_sample(Landform *land, Heightmap picture) {
    EACH_TILE (land, x, z) land->elevation[landform_index(land, x, z)] = mean_under(land, picture, x, z);
    /* Where one sample covers several tiles, this also rounds off its square. */
    int32_t stretch = int_max(land->width / picture.width, land->depth / picture.depth);
    landform_blur(land, land->elevation, int_max(2, stretch / 2));
    landform_blur(land, land->elevation, int_max(1, stretch / 2));
    scale_to_levels(land);
    EACH_TILE (land, x, z) {
        Point rise = {elevation_near(land, x + 1, z) - elevation_near(land, x - 1, z),
                      elevation_near(land, x, z + 1) - elevation_near(land, x, z - 1)};
        land->steepness[landform_index(land, x, z)] = point_distance(rise, (Point){0}) / 2;
    }
    landform_blur(land, land->steepness, 2);
    limit_slopes(land, 1);
    limit_slopes(land, -1);
}

/* Flattens a base's ground, and keeps the land around it no steeper than any other. */
static void level_for(Landform *land, const Clearing *base) {
    enum { LEEWAY = FIXED_ONE * 2 / 5 };
    Fixed middle = base->tier * FIXED_ONE + FIXED_HALF;
    EACH_TILE (land, x, z) {
        Fixed beyond = int_max(point_distance(tile_centre((Tile){x, z}), base->at) - base->radius, 0);
        Fixed slack = LEEWAY + beyond / TERRACE_WIDTH;
        Fixed *own = &land->elevation[landform_index(land, x, z)];
        *own = int_clamp(*own, middle - slack, middle + slack);
    }
}

void landform_cut_terraces(Landform *land) {
    const Terrain *terrain = &land->terrain;
    for (int32_t base = land->base_count - 1; base >= 0; base--) level_for(land, &land->bases[base]);
    landform_blur(land, land->elevation, 2);
    for (int32_t index = 0; index < land->area; index++) {
        terrain->height.bytes[index] = (uint8_t)(int_max(land->elevation[index], 0) / FIXED_ONE);
        terrain->material.bytes[index] = land->elevation[index] < 0 ? MATERIAL_WATER : MATERIAL_GRASS;
    }
    for (const Clearing *base = land->bases; base < land->bases + land->base_count; base++) {
        landform_fill_disc(&terrain->height, base->at, base->radius, base->tier);
        landform_fill_disc(&terrain->material, base->at, base->radius, MATERIAL_GRASS);
        landform_fill_disc(&land->deposit_area, base->at, deposits_reach(land->recipe.deposits), true);
        landform_fill_disc(&land->locked, base->at, deposits_reach(land->recipe.deposits) + TILES(2), true);
    }
    landform_despeckle(land, &terrain->height, SMALLEST_TERRACE);
    landform_despeckle(land, &terrain->material, SMALLEST_TERRACE);
    for (int32_t index = 0; index < land->area; index++)
        if (terrain->height.bytes[index]) terrain->material.bytes[index] = MATERIAL_GRASS;
}

static bool is_deep_water(const Landform *land, int32_t x, int32_t z) {
    const Grid *material = &land->terrain.material;
    TileBox box = grid_clip(material, (TileBox){x, z, x + 1, z + 1}, SHALLOWS);
    for (z = box.z0; z < box.z1; z++)
        for (x = box.x0; x < box.x1; x++)
            if (*grid_at(material, x, z) != MATERIAL_WATER) return false;
    return true;
}

void landform_grow_obstacles(Landform *land) {
    /* The margin leaves an even slope alone, whose steepness differs only by rounding. */
    Fixed steep =
        int_max(landform_percentile(land, land->steepness, 100 - OBSTACLE_PERCENT) * 17 / 16, GENTLEST_OBSTACLE);
    EACH_TILE (land, x, z) {
        bool wet = *grid_at(&land->terrain.material, x, z) == MATERIAL_WATER;
        *grid_at(&land->obstacle, x, z) =
            wet ? is_deep_water(land, x, z) : land->steepness[landform_index(land, x, z)] > steep;
    }
    for (const Clearing *base = land->bases; base < land->bases + land->base_count; base++)
        landform_fill_disc(&land->obstacle, base->at, base->radius + TILES(1), false);
    brush_smooth(land->arena, &land->obstacle, NULL, 2);
    landform_despeckle(land, &land->obstacle, SMALLEST_OBSTACLE);
}
