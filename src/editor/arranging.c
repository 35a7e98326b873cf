#include "editor/arranging.h"

#include "view/site.h"

#include <stdio.h>

enum { FINE_STEP = FIXED_ONE / 4 };

static Thing *first(const Arranger *arranger) {
    return arranger->document->contents.things;
}

static const Thing *past(const Arranger *arranger) {
    return first(arranger) + arranger->document->contents.thing_count;
}

static int32_t slot_of(const Arranger *arranger, const Thing *thing) {
    return (int32_t)(thing - first(arranger));
}

static const Terrain *terrain_of(const Arranger *arranger) {
    return &arranger->document->contents.terrain;
}

static Point centre_of(const Arranger *arranger, const Thing *thing) {
    return bounds_centre(thing_bounds(thing, arranger->rules));
}

/* To the nearest multiple of `step`, which is a power of two. */
static Point snapped(Point point, Fixed step) {
    return (Point){(point.x + step / 2) & -step, (point.z + step / 2) & -step};
}

Thing arranger_centre(const Arranger *arranger, Thing thing, Point at) {
    const UnitType *type = thing_type(&thing, arranger->rules);
    Point place = type && type->footprint
                      ? site_centre(site_box(type, at))
                      : snapped(point_add(at, point_sub(thing_place(&thing), centre_of(arranger, &thing))), FINE_STEP);
    return thing_moved(thing, point_sub(place, thing_place(&thing)));
}

Thing arranger_image(const Arranger *arranger, Thing thing, int image) {
    Point centre = centre_of(arranger, &thing);
    if (thing.kind == THING_SPAWN) thing.spawn.player = mirror_player(thing.spawn.player, image);
    if (thing.kind == THING_START) thing.start.player = mirror_player(thing.start.player, image);
    Point flipped = flip_point(mirror_flip(arranger->mirror, image), terrain_of(arranger), centre);
    return thing_moved(thing, point_sub(flipped, centre));
}

static bool replaces(const Thing *thing, const Thing *other) {
    return thing->kind == THING_START && other->kind == THING_START && thing->start.player == other->start.player;
}

/* Ornaments keep clear only of each other. */
static bool is_in_the_way(const Arranger *arranger, const Thing *thing, Bounds bounds, const Thing *other) {
    bool solid = other->kind == THING_SPAWN || other->kind == THING_START;
    return (thing->kind == THING_ORNAMENT ? other->kind == THING_ORNAMENT : solid) && !replaces(thing, other) &&
           bounds_gap(bounds, thing_bounds(other, arranger->rules)) < 0;
}

Placing arranger_judge(const Arranger *arranger, const Thing *thing) {
    if (!thing_is_on(thing, terrain_of(arranger))) return PLACING_OFF_MAP;
    Bounds bounds = thing_bounds(thing, arranger->rules);
    for (Thing *other = first(arranger); other < past(arranger); other++)
        if (is_in_the_way(arranger, thing, bounds, other)) return PLACING_TAKEN;
    return thing_has_footing(thing, arranger->rules, terrain_of(arranger)) ? PLACING_FINE : PLACING_NO_FOOTING;
}

static bool put(const Arranger *arranger, Thing thing) {
    for (Thing *other = first(arranger); other < past(arranger); other++) {
        if (!replaces(&thing, other)) continue;
        document_set_thing(arranger->document, slot_of(arranger, other), thing);
        return true;
    }
    return document_add_thing(arranger->document, thing) >= 0;
}

Placing arranger_place(const Arranger *arranger, Thing thing) {
    Placing verdict = arranger_judge(arranger, &thing);
    if (verdict != PLACING_FINE) return verdict;
    for (int image = 0; image < mirror_image_count(arranger->mirror); image++) {
        Thing copy = arranger_image(arranger, thing, image);
        verdict = arranger_judge(arranger, &copy);
        if (verdict != PLACING_OFF_MAP && verdict != PLACING_TAKEN && !put(arranger, copy)) return PLACING_FULL;
    }
    return PLACING_FINE;
}

static bool names_a_region(const Arranger *arranger, const char *name) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++)
        if (thing->kind == THING_REGION && !strcmp(thing->region.name, name)) return true;
    return false;
}

int32_t arranger_add_region(const Arranger *arranger, Bounds bounds) {
    Thing thing = {THING_REGION, .region = {.low = bounds.low, .high = bounds.high}};
    for (int number = 1; !thing.region.name[0] || names_a_region(arranger, thing.region.name); number++)
        (void)snprintf(thing.region.name, NAME_SIZE, "region%d", number);
    return document_add_thing(arranger->document, thing);
}

bool arranger_rename_region(const Arranger *arranger, int32_t slot, const char *name) {
    const Thing *old = &arranger->document->contents.things[slot];
    Thing thing = *old;
    if (!span_read_name(span_of(name), "", thing.region.name, &(Diag){0}) ||
        (strcmp(thing.region.name, old->region.name) != 0 && names_a_region(arranger, thing.region.name)))
        return false;
    document_set_thing(arranger->document, slot, thing);
    return true;
}

static bool can_be_picked(const Thing *thing) {
    return thing->kind != THING_NONE && thing->kind != THING_ORDER;
}

int32_t arranger_pick(const Arranger *arranger, Point at, Fixed slack) {
    int32_t best = NO_THING;
    int64_t least = INT64_MAX;
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        Bounds bounds = thing_bounds(thing, arranger->rules);
        Fixed gap = bounds_gap(bounds, (Bounds){at, at});
        if (!can_be_picked(thing) || gap > slack || (thing->kind == THING_REGION && gap < -slack)) continue;
        /* What is under the point goes before what is only near it. */
        int64_t rank =
            ((int64_t)int_max(thing->kind == THING_REGION ? slack : gap, 0) << 32) + bounds.high.x - bounds.low.x;
        if (rank >= least) continue;
        least = rank;
        best = slot_of(arranger, thing);
    }
    return best;
}

void arranger_select_nothing(const Arranger *arranger) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        thing->selected = false;
        thing->image = 0;
    }
}

static bool holds(Bounds box, Point point) {
    return bounds_gap(box, (Bounds){point, point}) <= 0;
}

void arranger_select_box(const Arranger *arranger, Bounds box) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        if (thing->kind == THING_REGION)
            thing->selected |= holds(box, thing->region.low) && holds(box, thing->region.high);
        else
            thing->selected |= can_be_picked(thing) && holds(box, centre_of(arranger, thing));
    }
}

static bool are_twins(const Thing *a, const Thing *b) {
    if (a->kind != b->kind || !point_within(thing_place(a), thing_place(b), FINE_STEP / 2)) return false;
    if (a->kind == THING_SPAWN) return !strcmp(a->spawn.type, b->spawn.type);
    return a->kind == THING_START || (a->kind == THING_ORNAMENT && a->ornament.kind == b->ornament.kind);
}

static void mark_twin(const Arranger *arranger, const Thing *twin, int image) {
    for (Thing *other = first(arranger); other < past(arranger); other++)
        if (!other->selected && are_twins(twin, other)) other->image = (uint8_t)image;
}

void arranger_find_images(const Arranger *arranger) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) thing->image = 0;
    for (Thing *thing = first(arranger); thing < past(arranger); thing++)
        for (int image = 1; thing->selected && image < mirror_image_count(arranger->mirror); image++) {
            Thing twin = arranger_image(arranger, *thing, image);
            mark_twin(arranger, &twin, image);
        }
}

static Fixed move_step(const Arranger *arranger) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        const UnitType *type = thing->selected ? thing_type(thing, arranger->rules) : NULL;
        if ((type && type->footprint) || (thing->selected && thing->kind == THING_REGION)) return FIXED_ONE;
    }
    return FINE_STEP;
}

/* In whole steps. */
static Fixed kept_on_map(Fixed by, Fixed from, int32_t tiles, Fixed step) {
    return int_clamp(by, -(from / step * step), (tiles * FIXED_ONE - 1 - from) / step * step);
}

void arranger_move(const Arranger *arranger, Point by) {
    const Terrain *terrain = terrain_of(arranger);
    Fixed step = move_step(arranger);
    by = snapped(by, step);
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        if (!thing->selected || thing->kind == THING_REGION) continue;
        by.x = kept_on_map(by.x, thing_place(thing).x, terrain->width, step);
        by.z = kept_on_map(by.z, thing_place(thing).z, terrain->depth, step);
    }
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        if (!thing->selected && !thing->image) continue;
        Thing moved = thing_moved(*thing, flip_direction(mirror_flip(arranger->mirror, thing->image), by));
        if (thing_is_on(&moved, terrain)) document_set_thing(arranger->document, slot_of(arranger, thing), moved);
    }
}

void arranger_delete(const Arranger *arranger) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++)
        if (thing->selected || thing->image)
            document_set_thing(arranger->document, slot_of(arranger, thing), (Thing){0});
}

void arranger_give(const Arranger *arranger, int player) {
    for (Thing *thing = first(arranger); thing < past(arranger); thing++) {
        if (thing->kind != THING_SPAWN || (!thing->selected && !thing->image)) continue;
        const UnitType *type = thing_type(thing, arranger->rules);
        Thing given = *thing;
        given.spawn.player = mirror_player(player, thing->image);
        if (!type || !type_is_deposit(type)) document_set_thing(arranger->document, slot_of(arranger, thing), given);
    }
}
