#include "ui/glyph_atlas.h"

#include "base/fixed.h"
#include "base/random.h"

#include <string.h>

/* The slot that holds the key, or else the free one where it belongs. */
static int slot_of(const GlyphAtlas *atlas, uint64_t key) {
    int slot = (int)(random_hash(key) % GLYPH_ATLAS_SLOTS);
    while (atlas->slots[slot].key && atlas->slots[slot].key != key) slot = (slot + 1) % GLYPH_ATLAS_SLOTS;
    return slot;
}

const Glyph *glyph_atlas_find(const GlyphAtlas *atlas, uint64_t key) {
    const Glyph *glyph = &atlas->slots[slot_of(atlas, key)];
    return glyph->key ? glyph : NULL;
}

const Glyph *glyph_atlas_add(GlyphAtlas *atlas, uint64_t key, const Outline *outline) {
    FieldBox box = outline_box(outline);
    if (atlas->shelf_x + box.width > GLYPH_ATLAS_WIDTH) {
        atlas->shelf_x = 0;
        atlas->shelf_top = atlas->shelf_bottom;
    }
    atlas->is_full |= atlas->shelf_top + box.height > GLYPH_ATLAS_WIDTH || atlas->count == GLYPH_ATLAS_SLOTS / 2;
    if (atlas->is_full) return NULL;
    Glyph *glyph = &atlas->slots[slot_of(atlas, key)];
    *glyph = (Glyph){key, atlas->shelf_x, atlas->shelf_top, box};
    atlas->count++;
    if (!box.width) return glyph;
    atlas->shelf_x += box.width;
    atlas->shelf_bottom = int_max(atlas->shelf_bottom, atlas->shelf_top + box.height);
    outline_paint_field(outline, box, &atlas->pixels[glyph->y][glyph->x], GLYPH_ATLAS_WIDTH);
    atlas->revision++;
    return glyph;
}

void glyph_atlas_clear(GlyphAtlas *atlas) {
    memset(atlas->pixels, 0, (size_t)atlas->shelf_bottom * GLYPH_ATLAS_WIDTH);
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->count = atlas->shelf_x = atlas->shelf_top = atlas->shelf_bottom = 0;
    atlas->is_full = false;
    atlas->revision++;
}

int glyph_atlas_height(const GlyphAtlas *atlas) {
    return int_max(atlas->shelf_bottom + GLYPH_ATLAS_STEP - 1, GLYPH_ATLAS_STEP) / GLYPH_ATLAS_STEP * GLYPH_ATLAS_STEP;
}
