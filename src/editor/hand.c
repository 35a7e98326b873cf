#include "editor/hand.h"

bool tool_offers_type(Tool tool, const UnitType *type) {
    return tool == (type_is_deposit(type) ? TOOL_DEPOSIT : TOOL_UNIT);
}

/* The lowest is offered first: the cheapest armed unit that moves, and a deposit of the first resource. */
static int64_t offer_rank(const UnitType *type) {
    if (type_is_deposit(type)) return type->deposit.resource;
    return ((int64_t)!type->weapon << 33) + ((int64_t)!type->speed << 34) + price_total(&type->price);
}

void hand_take_rules(Hand *hand, const Rules *rules) {
    hand->arranger.rules = rules;
    for (Tool tool = TOOL_UNIT; tool <= TOOL_DEPOSIT; tool++) {
        int *choice = &hand->choices[tool];
        if (*choice >= 0 && *choice < rules->type_count && tool_offers_type(tool, &rules->types[*choice])) continue;
        *choice = -1;
        for (int type = 0; type < rules->type_count; type++)
            if (tool_offers_type(tool, &rules->types[type]) &&
                (*choice < 0 || offer_rank(&rules->types[type]) < offer_rank(&rules->types[*choice])))
                *choice = type;
    }
}

/* The first player who has none. */
static void offer_next_start(Hand *hand) {
    const Contents *contents = &hand->arranger.document->contents;
    uint32_t placed = 1;
    for (const Thing *thing = contents->things; thing < contents->things + contents->thing_count; thing++)
        if (thing->kind == THING_START) placed |= 1U << thing->start.player;
    hand->start_player = int_min(__builtin_ctz(~placed), MAX_PLAYERS);
}

Hand hand_make(Document *document, const Rules *rules) {
    Hand hand = {.arranger.document = document,
                 .tool = TOOL_HEIGHT,
                 .choices = {[TOOL_HEIGHT] = PAINT_RAISE,
                             [TOOL_GROUND] = PAINT_DIRT,
                             [TOOL_WATER] = PAINT_SHALLOWS,
                             [TOOL_BLOCKING] = PAINT_FOREST,
                             [TOOL_UNIT] = -1,
                             [TOOL_DEPOSIT] = -1},
                 .brush_size = 8,
                 .ramp_width = 6,
                 .player = 1,
                 .columns = 1,
                 .rows = 1,
                 .ornament_percent = 100,
                 .slack = FIXED_HALF};
    hand_take_rules(&hand, rules);
    offer_next_start(&hand);
    return hand;
}

bool hand_brush(const Hand *hand, bool contrary, Brush *brush) {
    static const Paint CONTRARIES[] = {[TOOL_HEIGHT] = PAINT_LOWER,
                                       [TOOL_RAMP] = PAINT_NO_RAMP,
                                       [TOOL_GROUND] = PAINT_GRASS,
                                       [TOOL_WATER] = PAINT_DRY,
                                       [TOOL_BLOCKING] = PAINT_CLEARING};
    Tool tool = hand->tool;
    if (tool < TOOL_HEIGHT || tool > TOOL_BLOCKING || (tool == TOOL_RAMP && !contrary)) return false;
    Paint chosen = (Paint)hand->choices[tool];
    if (contrary) chosen = chosen == PAINT_LOWER ? PAINT_RAISE : CONTRARIES[tool];
    *brush = (Brush){chosen, tool == TOOL_RAMP ? hand->ramp_width : hand->brush_size,
                     .square = hand->square || tool == TOOL_RAMP};
    return true;
}

bool hand_thing(const Hand *hand, Point at, Thing *thing) {
    int choice = hand->choices[hand->tool];
    if (hand->tool == TOOL_START) {
        *thing = (Thing){THING_START, .start.player = hand->start_player};
    } else if (hand->tool == TOOL_SCENERY) {
        *thing = (Thing){THING_ORNAMENT,
                         .ornament = {(OrnamentKind)choice, .size = hand->ornament_percent * FIXED_ONE / 100}};
    } else if ((hand->tool == TOOL_UNIT || hand->tool == TOOL_DEPOSIT) && choice >= 0) {
        const UnitType *type = &hand->arranger.rules->types[choice];
        *thing = (Thing){THING_SPAWN, .spawn = {type_is_deposit(type) ? NEUTRAL : hand->player,
                                                .columns = type->footprint ? 1 : hand->columns,
                                                .rows = type->footprint ? 1 : hand->rows}};
        memcpy(thing->spawn.type, type->name, NAME_SIZE);
    } else {
        return false;
    }
    *thing = arranger_centre(&hand->arranger, *thing, at);
    return true;
}

static Document *document_of(const Hand *hand) {
    return hand->arranger.document;
}

static Point onto_map(const Hand *hand, Point at, Fixed beyond) {
    const Terrain *terrain = &document_of(hand)->contents.terrain;
    return (Point){int_clamp(at.x, -beyond, terrain->width * FIXED_ONE - 1 + beyond),
                   int_clamp(at.z, -beyond, terrain->depth * FIXED_ONE - 1 + beyond)};
}

static Point nearest_corner(const Hand *hand, Point at) {
    at = onto_map(hand, at, 0);
    return (Point){(at.x + FIXED_HALF) & -FIXED_ONE, (at.z + FIXED_HALF) & -FIXED_ONE};
}

static HandGesture begin_painting(Hand *hand, Point at) {
    Brush *brush = &hand->brush;
    brush->level = cell_at(&document_of(hand)->contents.terrain, tile_at(onto_map(hand, at, 0))).height;
    if (brush->paint == PAINT_LOWER && !brush->level) hand->hitch = HITCH_LOWEST;
    if (brush->paint == PAINT_RAISE && brush->level == TERRAIN_MAX_HEIGHT) hand->hitch = HITCH_HIGHEST;
    return GESTURE_PAINT;
}

static HandGesture begin_selecting(const Hand *hand, Point at, bool shift) {
    const Arranger *arranger = &hand->arranger;
    int32_t slot = arranger_pick(arranger, at, hand->slack);
    Thing *thing = slot == NO_THING ? NULL : &document_of(hand)->contents.things[slot];
    if (!shift && !(thing && thing->selected)) arranger_select_nothing(arranger);
    if (!thing) return GESTURE_BOX;
    thing->selected = !(shift && thing->selected);
    arranger_find_images(arranger);
    return thing->selected ? GESTURE_MOVE : GESTURE_NONE;
}

/* A press on a region's corner drags that, one on its edge moves it, and any other draws a new one. */
static HandGesture begin_region(Hand *hand, Point at) {
    Contents *contents = &document_of(hand)->contents;
    arranger_select_nothing(&hand->arranger);
    hand->region = NO_THING;
    hand->anchor = nearest_corner(hand, at);
    Thing *by_edge = NULL;
    for (int32_t slot = 0; slot < contents->thing_count; slot++) {
        Thing *thing = &contents->things[slot];
        if (thing->kind != THING_REGION) continue;
        Point ends[2] = {thing->region.low, thing->region.high};
        if (int_abs(bounds_gap((Bounds){ends[0], ends[1]}, (Bounds){at, at})) <= hand->slack) by_edge = thing;
        for (int corner = 0; corner < 4; corner++) {
            if (!point_within(at, (Point){ends[corner % 2].x, ends[corner / 2].z}, 2 * hand->slack)) continue;
            hand->anchor = (Point){ends[1 - corner % 2].x, ends[1 - corner / 2].z};
            hand->region = slot;
            thing->selected = true;
            return GESTURE_REGION;
        }
    }
    if (!by_edge) return GESTURE_REGION;
    by_edge->selected = true;
    hand->anchor = at;
    return GESTURE_MOVE;
}

static HandGesture begin(Hand *hand, Point at, bool contrary, bool shift) {
    if (hand_brush(hand, contrary, &hand->brush)) return begin_painting(hand, at);
    if (contrary) return hand->tool == TOOL_SELECT ? GESTURE_NONE : GESTURE_ERASE;
    if (hand->tool == TOOL_SELECT) return begin_selecting(hand, at, shift);
    if (hand->tool == TOOL_REGION) return begin_region(hand, at);
    return hand->tool == TOOL_RAMP ? GESTURE_RAMP : GESTURE_PLACE;
}

static void drag_ramp(Hand *hand, Point at) {
    RampPlan plan;
    document_cancel(document_of(hand));
    bool found = ramp_plan(&document_of(hand)->contents.terrain, at, hand->ramp_width, &plan);
    if (found) ramp_cut(document_of(hand), &plan, hand->arranger.mirror);
    hand->hitch = found ? HITCH_NONE : HITCH_NO_CLIFF;
}

static void drag_placing(Hand *hand, Point at) {
    Thing thing;
    if (!hand_thing(hand, at, &thing)) return;
    Placing verdict = arranger_place(&hand->arranger, thing);
    /* A drag passes over what it has just placed. */
    hand->hitch = document_of(hand)->step_is_open && verdict != PLACING_FULL ? HITCH_NONE : (Hitch)verdict;
}

static void drag_eraser(const Hand *hand, Point at) {
    static const ThingKind KINDS[TOOL_COUNT] = {[TOOL_UNIT] = THING_SPAWN,
                                                [TOOL_DEPOSIT] = THING_SPAWN,
                                                [TOOL_SCENERY] = THING_ORNAMENT,
                                                [TOOL_START] = THING_START,
                                                [TOOL_REGION] = THING_REGION};
    const Arranger *arranger = &hand->arranger;
    Contents *contents = &document_of(hand)->contents;
    for (Thing *thing = contents->things; thing < contents->things + contents->thing_count; thing++) {
        Fixed gap = bounds_gap(thing_bounds(thing, arranger->rules), (Bounds){at, at});
        const UnitType *type = thing->kind == THING_SPAWN ? thing_type(thing, arranger->rules) : NULL;
        bool suits = thing->kind == KINDS[hand->tool] && (!type || tool_offers_type(hand->tool, type));
        thing->selected = suits && (thing->kind == THING_REGION ? int_abs(gap) : gap) <= hand->slack;
    }
    arranger_find_images(arranger);
    arranger_delete(arranger);
}

static void drag_region(Hand *hand, Point at) {
    Document *document = document_of(hand);
    Bounds bounds = bounds_between(hand->anchor, nearest_corner(hand, at));
    document_cancel(document);
    if (bounds.low.x == bounds.high.x || bounds.low.z == bounds.high.z) return;
    if (hand->region == NO_THING) {
        int32_t slot = arranger_add_region(&hand->arranger, bounds);
        if (slot == NO_THING)
            hand->hitch = HITCH_FULL;
        else
            document->contents.things[slot].selected = true;
        return;
    }
    Thing thing = document->contents.things[hand->region];
    thing.region.low = bounds.low;
    thing.region.high = bounds.high;
    document_set_thing(document, hand->region, thing);
}

static void act(Hand *hand, Point at) {
    switch (hand->gesture) {
    case GESTURE_PAINT: brush_drag(document_of(hand), &hand->brush, hand->arranger.mirror, hand->last, at); break;
    case GESTURE_RAMP: drag_ramp(hand, at); break;
    case GESTURE_PLACE: drag_placing(hand, at); break;
    case GESTURE_ERASE: drag_eraser(hand, at); break;
    case GESTURE_REGION: drag_region(hand, at); break;
    case GESTURE_MOVE:
        document_cancel(document_of(hand));
        /* A click that trembles moves nothing. */
        if (!point_within(at, hand->anchor, hand->slack / 2))
            arranger_move(&hand->arranger, point_sub(at, hand->anchor));
        break;
    default: break;
    }
    hand->last = at;
}

void hand_press(Hand *hand, Point at, bool contrary, bool shift) {
    hand_release(hand);
    hand->hitch = HITCH_NONE;
    hand->anchor = hand->last = at = onto_map(hand, at, BRUSH_LARGEST * FIXED_ONE);
    hand->gesture = begin(hand, at, contrary, shift);
    if (hand->gesture != GESTURE_REGION) act(hand, at);
}

void hand_drag(Hand *hand, Point at) {
    at = onto_map(hand, at, BRUSH_LARGEST * FIXED_ONE);
    if (!point_equal(at, hand->last)) act(hand, at);
}

bool hand_is_adding_region(const Hand *hand) {
    return hand->gesture == GESTURE_REGION && hand->region == NO_THING && document_of(hand)->step_is_open;
}

void hand_release(Hand *hand) {
    if (hand->gesture == GESTURE_BOX) {
        arranger_select_box(&hand->arranger, bounds_between(hand->anchor, hand->last));
        arranger_find_images(&hand->arranger);
    }
    if (hand->gesture == GESTURE_PLACE && hand->tool == TOOL_START && document_of(hand)->step_is_open)
        offer_next_start(hand);
    document_commit(document_of(hand));
    hand->gesture = GESTURE_NONE;
}

void hand_cancel(Hand *hand) {
    document_cancel(document_of(hand));
    if (hand->gesture == GESTURE_ERASE) arranger_select_nothing(&hand->arranger);
    hand->gesture = GESTURE_NONE;
}
