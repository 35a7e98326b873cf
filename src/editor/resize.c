#include "editor/resize.h"

static LevelObject shifted(LevelObject object, Tile shift) {
    return object_moved(object, (Point){shift.x * FIXED_ONE, shift.z * FIXED_ONE});
}

int32_t resize_losses(const LevelContents *contents, int32_t width, int32_t depth) {
    Tile shift = resize_shift(&contents->terrain, width, depth);
    Terrain outline = {.height = {.width = width, .depth = depth}};
    int32_t losses = 0;
    for (int32_t slot = 0; slot < contents->object_count; slot++) {
        LevelObject object = shifted(contents->objects[slot], shift);
        losses += !object_is_on(&object, &outline);
    }
    return losses;
}

static uint8_t edge_height(const Grid *heights) {
    int32_t votes[TERRAIN_MAX_HEIGHT + 1] = {0};
    for (int32_t x = 0; x < heights->width; x++) {
        votes[*grid_at(heights, x, 0)]++;
        votes[*grid_at(heights, x, heights->depth - 1)]++;
    }
    for (int32_t z = 0; z < heights->depth; z++) {
        votes[*grid_at(heights, 0, z)]++;
        votes[*grid_at(heights, heights->width - 1, z)]++;
    }
    int commonest = 0;
    for (int height = 1; height < COUNT_OF(votes); height++)
        if (votes[height] > votes[commonest]) commonest = height;
    return (uint8_t)commonest;
}

void resize_map(Document *document, int32_t width, int32_t depth) {
    const Terrain old = document->contents.terrain;
    if (width == old.width && depth == old.depth) return;
    Tile shift = resize_shift(&old, width, depth);
    TerrainCell fresh = {.height = edge_height(&old.height)};
    const Terrain *terrain = document_replace_terrain(document, width, depth);
    for (int32_t z = 0; z < depth; z++)
        for (int32_t x = 0; x < width; x++) {
            Tile from = {x - shift.x, z - shift.z};
            cell_put(terrain, (Tile){x, z}, grid_contains(&old.height, from.x, from.z) ? cell_at(&old, from) : fresh);
        }
    for (int32_t slot = 0; slot < document->contents.object_count; slot++) {
        LevelObject object = shifted(document->contents.objects[slot], shift);
        document_set_object(document, slot, object_is_on(&object, terrain) ? object : (LevelObject){0});
    }
    document_commit(document);
}
