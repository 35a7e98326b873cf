#include "ai/reach.h"

#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "view/site.h"

#include <string.h>

/* The longest of a type's weapons that can hit what stands at the place, or NULL. */
static const Weapon *weapon_against(const UnitType *type, EnemyPlace place) {
    const Weapon *best = NULL;
    for (int32_t i = 0; i < type->weapons.count; i++) {
        const Weapon *weapon = type->weapons.items[i];
        if ((place.victim ? weapon_can_hit(weapon, place.victim) : weapon->hits & HITS_GROUND) &&
            (!best || weapon->range > best->range))
            best = weapon;
    }
    return best;
}

/* A soldier that can hit the victim must get within range of it, and any other must be able to walk up to it. A unit
 * that is `alone` has no one to spot for it, so it must see the victim too. */
static bool can_attack(const Ai *ai, const UnitType *type, Region from, EnemyPlace place, bool alone) {
    const Weapon *weapon = weapon_against(type, place);
    Fixed range = weapon ? weapon->range : 0;
    if (alone) range = int_min(range, (type->sight - 1) * FIXED_ONE);
    if (weapon && place.victim) range += type->radius + place.victim->radius;
    return terrain_regions_approach(&ai->regions, type, from, place.at, range, alone);
}

bool reach_allows(const Ai *ai, const ViewUnit *soldier, Point at, const UnitType *victim) {
    return can_attack(ai, ai_type_of(ai, soldier), reach_region_of(ai, soldier), (EnemyPlace){at, victim}, false);
}

bool reach_can_look(const Ai *ai, const ViewUnit *soldier, Point at) {
    const UnitType *type = ai_type_of(ai, soldier);
    return terrain_regions_approach(&ai->regions, type, reach_region_of(ai, soldier), at, type->sight * FIXED_HALF,
                                    true);
}

bool reach_serves(const Ai *ai, const UnitType *type, Region from) {
    for (int32_t i = 0; i < ai->reach.count; i++)
        if (can_attack(ai, type, from, ai->reach.places[i], true)) return true;
    return false;
}

/* Whether a ferry in region `from` could land a soldier on the land of a place. */
static bool can_land(const Ai *ai, const UnitType *ferry, Region from, const UnitType *soldier, Point at) {
    return soldier->size <= ferry->capacity && condition_may_fit(ferry->carries, soldier) &&
           terrain_regions_at_home(&ai->regions, soldier) &&
           terrain_regions_have_shore(&ai->regions, ferry, from, soldier, at);
}

static bool ferry_serves(const Ai *ai, Region from) {
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (ai->reach.ferried[type] && can_land(ai, &ai->rules->types[ai->reach.ferry], from, &ai->rules->types[type],
                                                ai->reach.places[__builtin_ctz(ai->reach.ferried[type])].at))
            return true;
    return false;
}

bool reach_can_launch(const Ai *ai, TileBox box, int32_t index) {
    const UnitType *type = &ai->rules->types[index];
    if (terrain_regions_at_home(&ai->regions, type)) return true;
    Region tried = NO_REGION;
    for (Tile tile = {.z = box.z0 - 1}; tile.z <= box.z1; tile.z++)
        for (tile.x = box.x0 - 1; tile.x <= box.x1; tile.x++) {
            bool corner = (tile.x < box.x0 || tile.x == box.x1) && (tile.z < box.z0 || tile.z == box.z1);
            Region region = terrain_regions_at(&ai->regions, type, tile_centre(tile));
            if (corner || box_contains(box, tile) || !region || region == tried) continue;
            if (index == ai->reach.ferry
                    ? ferry_serves(ai, region)
                    : ai->ratings.roles[index] != AI_ROLE_FIGHTER || reach_serves(ai, type, region))
                return true;
            tried = region;
        }
    return false;
}

bool reach_can_launch_from(const Ai *ai, const ViewUnit *producer, Product product) {
    const UnitType *type = ai_type_of(ai, producer);
    return product_is_upgrade(product) || !type->footprint ||
           reach_can_launch(ai, site_box(type, producer->at, producer->turned), product);
}

/* Where the builders can walk, any soldier that gets there has its use. Elsewhere only those count that can do harm. A
 * place where an attack has stalled may be cut off by something other than terrain, so it needs some class
 * other than `ground`. */
static bool suits(const Ai *ai, int32_t index, EnemyPlace place, bool stalled) {
    const UnitType *type = &ai->rules->types[index];
    if (ai->ratings.roles[index] != AI_ROLE_FIGHTER || ai->steps[index] == STEP_NEVER) return false;
    if (stalled && type_goes_as_ground(ai->rules, type)) return false;
    bool harms = !type->weapons.count || weapon_against(type, place);
    return (harms || (!stalled && walk_distance_at(&ai->ground, place.at) != WALK_UNREACHABLE)) &&
           can_attack(ai, type, HOME_REGIONS, place, true);
}

static bool is_available(const Ai *ai, int32_t type) {
    return ai->steps[type] != STEP_NEVER || ai->view->economy.finished[type];
}

/* One type of ferry serves all places: one that the player has, or else the one that carries the most for its cost. */
static int32_t choose_ferry(const Ai *ai, const UnitType *soldier, Point at) {
    int32_t best = NO_FERRY;
    int64_t highest = 0;
    for (const UnitType *type = ai->rules->types; type < ai->rules->types + ai->rules->type_count; type++) {
        if (!type->capacity || !type->speed || type_is_worker(type) || !is_available(ai, type->index)) continue;
        int64_t merit = ((int64_t)type->capacity * type->speed << (ai->view->economy.owned[type->index] ? 30 : 20)) /
                        ai->ratings.worth[type->index];
        if (merit <= highest || !can_land(ai, type, HOME_REGIONS, soldier, at)) continue;
        highest = merit;
        best = type->index;
    }
    return best;
}

/* Marks the soldiers that cannot get at the place by themselves, but could be carried there. */
static bool mark_ferried(Ai *ai, EnemyPlace place) {
    Reach *reach = &ai->reach;
    bool any = false;
    for (const UnitType *type = ai->rules->types; type < ai->rules->types + ai->rules->type_count; type++) {
        if (ai->ratings.roles[type->index] != AI_ROLE_FIGHTER || !type->speed || !is_available(ai, type->index) ||
            terrain_regions_at(&ai->regions, type, place.at) & 1 ||
            (type->weapons.count && !weapon_against(type, place)) || can_attack(ai, type, HOME_REGIONS, place, true))
            continue;
        if (reach->ferry == NO_FERRY) reach->ferry = choose_ferry(ai, type, place.at);
        if (reach->ferry == NO_FERRY || !can_land(ai, &ai->rules->types[reach->ferry], HOME_REGIONS, type, place.at))
            continue;
        reach->ferried[type->index] |= 1U << reach->count;
        if (ai->steps[type->index] != STEP_NEVER) reach->suited[type->index] |= 1U << reach->count;
        any = true;
    }
    return any;
}

static bool mark_suited(Ai *ai, EnemyPlace place, bool stalled) {
    bool any = false;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (!suits(ai, type, place, stalled)) continue;
        ai->reach.suited[type] |= 1U << ai->reach.count;
        any = true;
    }
    return any;
}

/* A place that nothing can get at is left out, so that the search for the rest of the enemy goes on. */
static void add_place(Ai *ai, Point at, const UnitType *victim) {
    EnemyPlace place = {at, victim};
    if (ai->reach.count == MAX_ENEMY_PLACES) return;
    bool ferried = ai->ratings.any_ferries && mark_ferried(ai, place);
    if ((wave_shuns(ai, at) && mark_suited(ai, place, true)) || mark_suited(ai, place, false) || ferried)
        ai->reach.places[ai->reach.count++] = place;
}

/* An even sample of the cells that have never been seen, or of all cells. */
static void add_cells(Ai *ai, bool unseen_only) {
    int32_t cells = ai->influence.width * ai->influence.depth;
    int32_t count = 0;
    for (int32_t cell = 0; cell < cells; cell++) count += !unseen_only || !ai->memory.seen_tick[cell];
    int32_t stride = count / MAX_ENEMY_PLACES + 1;
    for (int32_t cell = 0, index = 0; cell < cells; cell++)
        if ((!unseen_only || !ai->memory.seen_tick[cell]) && index++ % stride == 0)
            add_place(ai, influence_cell_centre(ai, cell), NULL);
}

static void list_places(Ai *ai) {
    AiUnits buildings = ai->census.enemy_buildings;
    Point place;
    if (scouting_unseen_start(ai, &place)) add_place(ai, place, NULL);
    int32_t stride = buildings.count / MAX_ENEMY_PLACES + 1;
    /* Each pass takes an even sample. Another is needed only if nothing in the last could be reached. */
    for (int32_t first = 0; first < stride && (!first || !ai->reach.count); first++)
        for (int32_t i = first; i < buildings.count; i += stride)
            add_place(ai, buildings.items[i].at, ai_type_of(ai, &buildings.items[i]));
    ai->reach.knows_enemy = ai->reach.count;
    if (ai->reach.knows_enemy) return;
    for (int32_t i = 0; i < int_min(ai->memory.sighting_count, MAX_ENEMY_PLACES); i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        if (!sighting->gone) add_place(ai, sighting->at, &ai->rules->types[sighting->type]);
    }
    if (!ai->reach.count && scouting_guess(ai, &place)) add_place(ai, place, NULL);
    if (!ai->reach.count) add_cells(ai, true);
    if (!ai->reach.count) add_cells(ai, false);
}

/* Until the enemy's base is found, every soldier can help to search. */
static void mark_stranded(Ai *ai) {
    RegionVerdict *last = memset(ai->reach.verdicts, 0, (size_t)ai->ratings.type_count * sizeof *last);
    FOR_UNITS(soldier, ai->census.soldiers) {
        Region region = ai->reach.knows_enemy ? reach_region_of(ai, soldier) : NO_REGION;
        if (!last[soldier->type].known || last[soldier->type].region != region) {
            bool stranded = ai->reach.knows_enemy;
            for (int32_t i = 0; i < ai->reach.count && stranded; i++)
                stranded = !reach_allows(ai, soldier, ai->reach.places[i].at, ai->reach.places[i].victim);
            last[soldier->type].region = region;
            last[soldier->type].known = true;
            last[soldier->type].stranded = stranded;
        }
        ai->reach.stranded[unit_slot(soldier->id)] = last[soldier->type].stranded;
    }
}

void reach_survey(Ai *ai) {
    ai->reach.count = 0;
    ai->reach.knows_enemy = false;
    memset(ai->reach.suited, 0, (size_t)ai->ratings.type_count * sizeof *ai->reach.suited);
    memset(ai->reach.ferried, 0, (size_t)ai->ratings.type_count * sizeof *ai->reach.ferried);
    ai->reach.ferry = NO_FERRY;
    list_places(ai);
    mark_stranded(ai);
}
