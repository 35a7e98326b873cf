#include "view/site.h"

#include "view/query.h"

#include <string.h>

static bool is_flat_at(const Terrain *terrain, TerrainKinds kinds, Tile tile, Tile level_with) {
    return terrain_is_of(terrain, kinds, tile.x, tile.z) &&
           grid_contains(&terrain->height, level_with.x, level_with.z) &&
           *grid_at(&terrain->ramp, tile.x, tile.z) == RAMP_FLAT &&
           *grid_at(&terrain->height, tile.x, tile.z) == *grid_at(&terrain->height, level_with.x, level_with.z);
}

bool site_tile_is_free(const Terrain *terrain, const BitGrid *taken, TerrainKinds kinds, TileBox box, Tile tile) {
    return is_flat_at(terrain, kinds, tile, tile_at(site_centre(box))) &&
           !(taken && bit_grid_get(taken, tile.x, tile.z));
}

static bool tiles_are_free(const Terrain *terrain, const BitGrid *taken, TerrainKinds kinds, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (!site_tile_is_free(terrain, taken, kinds, box, (Tile){x, z})) return false;
    return true;
}

bool site_is_beside(const Terrain *terrain, const UnitType *type, TileBox box) {
    if (!type->built_beside) return true;
    for (int32_t z = box.z0 - 1; z <= box.z1; z++)
        for (int32_t x = box.x0 - 1; x <= box.x1; x++) {
            bool along_a_wall = (x < box.x0 || x == box.x1) != (z < box.z0 || z == box.z1);
            if (along_a_wall &&
                is_flat_at(terrain, type->built_beside->passability.open, (Tile){x, z}, (Tile){box.x0, box.z0}))
                return true;
        }
    return false;
}

bool site_fits(const Terrain *terrain, const BitGrid *taken, const UnitType *type, TileBox box) {
    return tiles_are_free(terrain, taken, type->built_on->passability.open, box) && site_is_beside(terrain, type, box);
}

bool site_is_free(const Terrain *terrain, const BitGrid *taken, TileBox box) {
    return tiles_are_free(terrain, taken, TERRAIN_DRY, box);
}

static void mark(const BitGrid *taken, const UnitType *type, Point at, bool turned) {
    TileBox box = site_box(type, at, turned);
    for (int32_t z = box.z0; z < box.z1; z++) bit_grid_or_window(taken, box.x0, z, (1ULL << (box.x1 - box.x0)) - 1);
}

static void mark_known(const View *view, const Rules *rules, UnitId builder, bool walkable_too, const BitGrid *taken) {
    memset(taken->words, 0, (size_t)bit_grid_word_count(taken) * sizeof *taken->words);
    for (int32_t row = 0; row < view->units.count; row++) {
        const UnitType *type = &rules->types[view->units.type[row]];
        if (type->footprint && (walkable_too || !type->walkable))
            mark(taken, type, view->units.at[row], view_detail(view, view->units.id[row])->turned);
    }
    for (const ViewSite *site = view->remembered; site < view->remembered + view->remembered_count; site++)
        if (walkable_too || !rules->types[site->type].walkable)
            mark(taken, &rules->types[site->type], site->at, site->turned);
    for (const ViewSite *plan = view->planned; plan < view->planned + view->planned_count; plan++)
        if (plan->id != builder && (walkable_too || !rules->types[plan->type].walkable))
            mark(taken, &rules->types[plan->type], plan->at, plan->turned);
}

void site_mark_taken(const View *view, const Rules *rules, const BitGrid *taken) {
    mark_known(view, rules, NO_UNIT, true, taken);
}

void site_mark_closed(const View *view, const Rules *rules, const BitGrid *closed) {
    mark_known(view, rules, NO_UNIT, false, closed);
}

void site_mark_taken_except(const View *view, const Rules *rules, UnitId builder, const BitGrid *taken) {
    mark_known(view, rules, builder, true, taken);
}

static bool is_builder_among(const View *view, const Rules *rules, Product product, const UnitId *units,
                             int32_t unit_count, UnitId id) {
    bool named = false;
    for (int32_t i = 0; i < unit_count; i++) named |= units[i] == id;
    if (!named) return false;
    ViewUnit builder = view_find(view, id);
    return builder.id && products_include(rules->types[builder.type].builds, product);
}

UnitId site_refund_replaced_plans(const View *view, const Rules *rules, Product product, const UnitId *units,
                                  int32_t unit_count, PlayerEconomy *budget) {
    if (unit_count > 1 && economy_can_make(budget, rules, product).refusal != REFUSAL_RESOURCES) return NO_UNIT;
    /* A view lists each builder's plans together. */
    for (const ViewSite *plan = view->planned, *end = plan + view->planned_count; plan < end;) {
        UnitId builder = plan->id;
        PlayerEconomy refunded = *budget;
        for (; plan < end && plan->id == builder; plan++) economy_refund(&refunded, &rules->types[plan->type].price);
        if (economy_can_make(&refunded, rules, product).refusal ||
            !is_builder_among(view, rules, product, units, unit_count, builder))
            continue;
        *budget = refunded;
        return builder;
    }
    return NO_UNIT;
}
