#include "editor/brush.h"

TileBox brush_tiles(const Brush *brush, Point at) {
    Fixed back = (brush->size - 1) * FIXED_HALF;
    Tile first = tile_at((Point){at.x - back, at.z - back});
    return (TileBox){first.x, first.z, first.x + brush->size, first.z + brush->size};
}

bool brush_covers(const Brush *brush, TileBox box, Tile tile) {
    /* In half tiles, from the middle. */
    int32_t x = 2 * tile.x + 1 - box.x0 - box.x1;
    int32_t z = 2 * tile.z + 1 - box.z0 - box.z1;
    return box_contains(box, tile) && (brush->square || x * x + z * z <= brush->size * brush->size);
}

static TerrainCell at_height(TerrainCell cell, int32_t height) {
    return (TerrainCell){cell.blocked, (uint8_t)int_clamp(height, 0, TERRAIN_MAX_HEIGHT), cell.material, RAMP_FLAT};
}

static TerrainCell made_of(TerrainCell cell, Material material, bool blocked) {
    return (TerrainCell){blocked, cell.height, (uint8_t)material, cell.ramp};
}

static TerrainCell painted(const Brush *brush, TerrainCell cell) {
    bool water = cell.material == MATERIAL_WATER;
    bool stays_under_trees = cell.material >= MATERIAL_FIRST_OWN && !cell.blocked;
    switch (brush->paint) {
    case PAINT_RAISE: return cell.height <= brush->level ? at_height(cell, brush->level + 1) : cell;
    case PAINT_LOWER: return cell.height >= brush->level ? at_height(cell, brush->level - 1) : cell;
    case PAINT_LEVEL: return at_height(cell, brush->level);
    case PAINT_SHALLOWS: return made_of(cell, MATERIAL_WATER, false);
    case PAINT_DEEPS: return made_of(cell, MATERIAL_WATER, true);
    case PAINT_DRY: return water ? made_of(cell, MATERIAL_GRASS, false) : cell;
    case PAINT_FOREST: return water ? cell : made_of(cell, stays_under_trees ? cell.material : MATERIAL_GRASS, true);
    case PAINT_CRAGS: return made_of(cell, MATERIAL_ROCK, true);
    case PAINT_CLEARING: return made_of(cell, cell.material, false);
    case PAINT_NO_RAMP: return at_height(cell, cell.height);
    default: break;
    }
    if (brush->paint >= PAINT_OWN_FOREST)
        return water ? cell : made_of(cell, (Material)(brush->paint - PAINT_OWN_FOREST + MATERIAL_FIRST_OWN), true);
    int material = brush->paint >= PAINT_OWN_GROUND ? (int)brush->paint - PAINT_OWN_GROUND + MATERIAL_FIRST_OWN
                                                    : (int)brush->paint - PAINT_GRASS;
    return cell.blocked && !water ? cell : made_of(cell, (Material)material, false);
}

static void dab(Document *document, const Brush *brush, Flip flip, Point at) {
    const Terrain *terrain = &document->contents.terrain;
    TileBox box = brush_tiles(brush, at);
    TileBox on_map = grid_clip(&terrain->height, box, 0);
    for (int32_t z = on_map.z0; z < on_map.z1; z++)
        for (int32_t x = on_map.x0; x < on_map.x1; x++) {
            Tile tile = flip_tile(flip, terrain, (Tile){x, z});
            if (brush_covers(brush, box, (Tile){x, z}))
                document_set_cell(document, tile, painted(brush, cell_at(terrain, tile)));
        }
}

void brush_drag(Document *document, const Brush *brush, Mirror mirror, Point from, Point to) {
    int32_t steps = point_distance(from, to) / FIXED_HALF + 1;
    for (int image = 0; image < mirror_image_count(mirror); image++)
        for (int64_t step = 1; step <= steps; step++) {
            Point at = {from.x + (Fixed)((to.x - from.x) * step / steps),
                        from.z + (Fixed)((to.z - from.z) * step / steps)};
            dab(document, brush, mirror_flip(mirror, image), at);
        }
}
