#include "client/controls/placement.h"

#include "view/rule_queries.h"
#include "view/site.h"

Placement placement_make(Arena *arena, const Terrain *terrain, const Rules *rules) {
    return (Placement){terrain, rules, .taken = bit_grid_make(arena, terrain->width, terrain->depth)};
}

Ghost ghost_on(const Terrain *terrain, const BitGrid *taken, const Rules *rules, int32_t type, TileBox box) {
    /* Away from the shore, no tile of a dock will do. */
    TerrainKinds kinds =
        site_is_beside(terrain, &rules->types[type], box) ? rules->types[type].built_on->passability.open : 0;
    Ghost ghost = {type, .at = site_centre(box), .turned = site_is_turned(&rules->types[type], box)};
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (site_tile_is_free(terrain, taken, kinds, box, (Tile){x, z})) continue;
            ghost.blocked = true;
            ghost.crossed[z - box.z0] |= (uint16_t)(1 << (x - box.x0));
        }
    return ghost;
}

/* Crosses out all of a ghost whose `site` fails, and returns whether it did. */
static bool test_site(const Placement *placement, const View *view, Ghost *ghost) {
    ViewSubjects subjects = {view, placement->rules, placement->terrain, .place = ghost->at};
    if (ghost->blocked || view_may_fit(&subjects, placement->rules->types[ghost->type].site)) return false;
    ghost->blocked = true;
    for (int row = 0; row < RULES_MAX_FOOTPRINT; row++) ghost->crossed[row] = UINT16_MAX;
    return true;
}

void placement_lay(Placement *placement, const View *view, int32_t type, Point from, Point to, const UnitId *builders,
                   int32_t builder_count) {
    Price price = economy_price(&view->economy, placement->rules, type);
    PlayerEconomy purse = view->economy;
    UnitId builder = site_refund_replaced_plans(view, placement->rules, type, builders, builder_count, &purse);
    site_mark_taken_except(view, placement->rules, builder, &placement->taken);
    placement->verdict = verdict_on_product(economy_can_make(&purse, placement->rules, type), type);
    WallLine line = {placement->terrain, placement->rules, view,
                     &placement->taken,  .type = type,     .turned = placement->turned};
    wall_line_lay(&line, from, to);
    placement->count = line.count;
    for (int i = 0; i < placement->count; i++) {
        Ghost *ghost = &placement->ghosts[i];
        *ghost = ghost_on(placement->terrain, &placement->taken, placement->rules, type, line.sites[i]);
        if (test_site(placement, view, ghost) && !i && !placement->verdict.refusal)
            placement->verdict = (Verdict){REFUSAL_CONDITION, UNMET_SITE + type};
        ghost->refused = economy_can_make(&purse, placement->rules, type).refusal != REFUSAL_NONE;
        for (int resource = 0; !ghost->blocked && resource < RULES_MAX_RESOURCES; resource++)
            purse.stock[resource] -= price.cost[resource];
        /* A limit such as `count tower < 3` ends a row too. */
        purse.owned[type] += !ghost->blocked;
    }
}

Verdict placement_refusal(const Placement *placement) {
    const Ghost *ghost = &placement->ghosts[0];
    if (placement->verdict.refusal) return placement->verdict;
    if (!ghost->blocked) return (Verdict){REFUSAL_PLACE, OBSTACLE_UNTOLD};
    const UnitType *type = &placement->rules->types[ghost->type];
    bool fits = site_fits(placement->terrain, NULL, type, site_box(type, ghost->at, ghost->turned));
    return (Verdict){REFUSAL_PLACE, fits ? OBSTACLE_THING : OBSTACLE_GROUND};
}
