/* Plateaus and cliffs. The ground is a few tiers, and each clearing holds the land around it at its own. */
#include "map/generator/brush.h"
#include "map/generator/gates.h"

void relief_raise(Draft *draft) {
    draft->tiers = grid_make(draft->arena, draft->width, draft->depth);
    Grid nearest = field_make(draft->arena, draft->width, draft->depth);
    Grid inside = field_make(draft->arena, draft->width, draft->depth);
    Stroke stroke = {.reach = TILES(30), .noise = &draft->broad, .labels = &draft->tiers};
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        if (clearing->image) continue;
        stroke.from = stroke.to = clearing->at;
        stroke.radius = clearing->radius;
        stroke.label = clearing->tier;
        /* Only the difference between two neighbours' wobbles moves the cliff between them. */
        stroke.wobble = clearing->tier ? TILES(4) : -TILES(4);
        brush_stroke(&draft->symmetry, &nearest, stroke);
    }
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            if (field_at(&draft->river, x, z) < TILES(3)) *grid_at(&draft->tiers, x, z) = 0;
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++)
        if (!clearing->image)
            brush_stroke(&draft->symmetry, &inside,
                         (Stroke){clearing->at, clearing->at, clearing->radius, .labels = &draft->tiers,
                                  .label = clearing->tier});
    brush_smooth(draft->arena, &draft->tiers, NULL, 2);
}

void relief_carve(Draft *draft) {
    Grid locked = grid_make(draft->arena, draft->width, draft->depth);
    gates_level_aprons(draft, &locked);
    brush_smooth(draft->arena, &draft->tiers, &locked, 3);

    draft->terrain = terrain_make(draft->arena, draft->width, draft->depth);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            *grid_at(&draft->terrain.height, x, z) = *grid_at(&draft->tiers, x, z) * LEVELS_PER_TIER;
    gates_cut_ramps(draft);
}
