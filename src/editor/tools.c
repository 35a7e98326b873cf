#include "editor/tools.h"

#include "rules/terrain.h"

bool tool_offers_type(Tool tool, const UnitType *type) {
    return tool == (type_is_deposit(type) ? TOOL_DEPOSIT : TOOL_UNIT);
}

int tool_own_paint(Tool tool, const Rules *rules, TerrainKind kind) {
    const TerrainType *type = &rules_terrain(rules)->types[kind];
    int own = (int)kind - TERRAIN_FIRST_OWN;
    if (tool == TOOL_GROUND && type->name[0]) return PAINT_OWN_GROUND + own;
    return tool == TOOL_BLOCKING && type->obstacles.given ? PAINT_OWN_FOREST + own : -1;
}

static void drop_lost_paint(ToolState *state, Tool tool, Paint usual) {
    int own = (state->choices[tool] - PAINT_OWN_GROUND) % TERRAIN_MAX_OWN_KINDS;
    if (own >= 0 && tool_own_paint(tool, state->object_editor.rules, (TerrainKind)(TERRAIN_FIRST_OWN + own)) < 0)
        state->choices[tool] = (int)usual;
}

/* Ranks the types for a tool's default, lowest first: the cheapest armed unit that moves, and a deposit of the first
 * resource. */
static int64_t offer_rank(const UnitType *type) {
    if (type_is_deposit(type)) return type->deposit.resource;
    return ((int64_t)!type->weapon << 33) + ((int64_t)!type->speed << 34) + price_total(&type->price);
}

void tool_set_rules(ToolState *state, const Rules *rules) {
    state->object_editor.rules = rules;
    drop_lost_paint(state, TOOL_GROUND, PAINT_DIRT);
    drop_lost_paint(state, TOOL_BLOCKING, PAINT_FOREST);
    const TerrainRules *terrain = rules_terrain(rules);
    int *scenery = &state->choices[TOOL_SCENERY];
    if (*scenery < 0 || *scenery >= terrain->scenery_count) *scenery = terrain_rules_find_scenery(terrain, "pine");
    for (Tool tool = TOOL_UNIT; tool <= TOOL_DEPOSIT; tool++) {
        int *choice = &state->choices[tool];
        if (*choice >= 0 && *choice < rules->type_count && tool_offers_type(tool, &rules->types[*choice])) continue;
        *choice = -1;
        for (int type = 0; type < rules->type_count; type++)
            if (tool_offers_type(tool, &rules->types[type]) &&
                (*choice < 0 || offer_rank(&rules->types[type]) < offer_rank(&rules->types[*choice])))
                *choice = type;
    }
}

/* Selects the first player who has no start. */
static void offer_next_start(ToolState *state) {
    const LevelContents *contents = &state->object_editor.document->contents;
    uint32_t placed = 1;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_START) placed |= 1U << object->start.player;
    state->start_player = int_min(__builtin_ctz(~placed), MAX_PLAYERS);
}

ToolState tool_state_make(Document *document, const Rules *rules) {
    ToolState state = {.object_editor.document = document,
                       .tool = TOOL_HEIGHT,
                       .choices = {[TOOL_HEIGHT] = PAINT_RAISE,
                                   [TOOL_GROUND] = PAINT_DIRT,
                                   [TOOL_WATER] = PAINT_SHALLOWS,
                                   [TOOL_BLOCKING] = PAINT_FOREST,
                                   [TOOL_UNIT] = -1,
                                   [TOOL_DEPOSIT] = -1,
                                   [TOOL_SCENERY] = -1},
                       .brush_size = 8,
                       .ramp_width = 6,
                       .player = 1,
                       .columns = 1,
                       .rows = 1,
                       .scenery_percent = 100,
                       .slack = FIXED_HALF};
    tool_set_rules(&state, rules);
    offer_next_start(&state);
    return state;
}

bool tool_brush(const ToolState *state, bool secondary, Brush *brush) {
    static const Paint OPPOSITES[] = {[TOOL_HEIGHT] = PAINT_LOWER,
                                      [TOOL_RAMP] = PAINT_NO_RAMP,
                                      [TOOL_GROUND] = PAINT_GRASS,
                                      [TOOL_WATER] = PAINT_DRY,
                                      [TOOL_BLOCKING] = PAINT_CLEARING};
    Tool tool = state->tool;
    if (tool < TOOL_HEIGHT || tool > TOOL_BLOCKING || (tool == TOOL_RAMP && !secondary)) return false;
    Paint chosen = (Paint)state->choices[tool];
    if (secondary) chosen = chosen == PAINT_LOWER ? PAINT_RAISE : OPPOSITES[tool];
    *brush = (Brush){chosen, tool == TOOL_RAMP ? state->ramp_width : state->brush_size,
                     .square = state->square || tool == TOOL_RAMP};
    return true;
}

bool tool_object(const ToolState *state, Point at, LevelObject *object) {
    int choice = state->choices[state->tool];
    if (state->tool == TOOL_START) {
        *object = (LevelObject){OBJECT_START, .start.player = state->start_player};
    } else if (state->tool == TOOL_SCENERY && choice >= 0) {
        *object = (LevelObject){OBJECT_SCENERY, .piece.size = state->scenery_percent * FIXED_ONE / 100};
        memcpy(object->piece.kind, rules_terrain(state->object_editor.rules)->scenery[choice].name, NAME_SIZE);
    } else if ((state->tool == TOOL_UNIT || state->tool == TOOL_DEPOSIT) && choice >= 0) {
        const UnitType *type = &state->object_editor.rules->types[choice];
        *object = (LevelObject){OBJECT_SPAWN, .spawn = {type_is_deposit(type) ? NEUTRAL : state->player,
                                                        .columns = type->footprint ? 1 : state->columns,
                                                        .rows = type->footprint ? 1 : state->rows,
                                                        .turned = state->turned && type_can_turn(type)}};
        memcpy(object->spawn.type, type->name, NAME_SIZE);
    } else {
        return false;
    }
    *object = object_editor_centre(&state->object_editor, *object, at);
    return true;
}

static Document *document_of(const ToolState *state) {
    return state->object_editor.document;
}

static Point onto_map(const ToolState *state, Point at, Fixed beyond) {
    const Terrain *terrain = &document_of(state)->contents.terrain;
    return (Point){int_clamp(at.x, -beyond, terrain->width * FIXED_ONE - 1 + beyond),
                   int_clamp(at.z, -beyond, terrain->depth * FIXED_ONE - 1 + beyond)};
}

static Point nearest_corner(const ToolState *state, Point at) {
    at = onto_map(state, at, 0);
    return (Point){(at.x + FIXED_HALF) & -FIXED_ONE, (at.z + FIXED_HALF) & -FIXED_ONE};
}

static ToolGesture begin_painting(ToolState *state, Point at) {
    Brush *brush = &state->brush;
    brush->level = cell_at(&document_of(state)->contents.terrain, tile_at(onto_map(state, at, 0))).height;
    if (brush->paint == PAINT_LOWER && !brush->level) state->error = EDIT_ERROR_LOWEST;
    if (brush->paint == PAINT_RAISE && brush->level == TERRAIN_MAX_HEIGHT) state->error = EDIT_ERROR_HIGHEST;
    return GESTURE_PAINT;
}

static ToolGesture begin_selecting(const ToolState *state, Point at, bool shift) {
    const ObjectEditor *object_editor = &state->object_editor;
    int32_t slot = object_editor_pick(object_editor, at, state->slack);
    LevelObject *object = slot == NO_OBJECT ? NULL : &document_of(state)->contents.objects[slot];
    if (!shift && !(object && object->selected)) object_editor_deselect(object_editor);
    if (!object) return GESTURE_BOX;
    object->selected = !(shift && object->selected);
    object_editor_find_images(object_editor);
    return object->selected ? GESTURE_MOVE : GESTURE_NONE;
}

/* A press on a region's corner drags that, one on its edge moves it, and any other draws a new one. */
static ToolGesture begin_region(ToolState *state, Point at) {
    LevelContents *contents = &document_of(state)->contents;
    object_editor_deselect(&state->object_editor);
    state->region = NO_OBJECT;
    state->anchor = nearest_corner(state, at);
    LevelObject *by_edge = NULL;
    for (int32_t slot = 0; slot < contents->object_count; slot++) {
        LevelObject *object = &contents->objects[slot];
        if (object->kind != OBJECT_REGION) continue;
        Point ends[2] = {object->region.low, object->region.high};
        if (int_abs(bounds_gap((Bounds){ends[0], ends[1]}, (Bounds){at, at})) <= state->slack) by_edge = object;
        for (int corner = 0; corner < 4; corner++) {
            if (!point_within(at, (Point){ends[corner % 2].x, ends[corner / 2].z}, 2 * state->slack)) continue;
            state->anchor = (Point){ends[1 - corner % 2].x, ends[1 - corner / 2].z};
            state->region = slot;
            object->selected = true;
            return GESTURE_REGION;
        }
    }
    if (!by_edge) return GESTURE_REGION;
    by_edge->selected = true;
    state->anchor = at;
    return GESTURE_MOVE;
}

static ToolGesture begin(ToolState *state, Point at, bool secondary, bool shift) {
    if (tool_brush(state, secondary, &state->brush)) return begin_painting(state, at);
    if (secondary) return state->tool == TOOL_SELECT ? GESTURE_NONE : GESTURE_ERASE;
    if (state->tool == TOOL_SELECT) return begin_selecting(state, at, shift);
    if (state->tool == TOOL_REGION) return begin_region(state, at);
    return state->tool == TOOL_RAMP ? GESTURE_RAMP : GESTURE_PLACE;
}

static void drag_ramp(ToolState *state, Point at) {
    RampPlan plan;
    document_cancel(document_of(state));
    bool found = ramp_plan(&document_of(state)->contents.terrain, at, state->ramp_width, &plan);
    if (found) ramp_cut(document_of(state), &plan, state->object_editor.mirror);
    state->error = found ? EDIT_OK : EDIT_ERROR_NO_CLIFF;
}

static void drag_placing(ToolState *state, Point at) {
    LevelObject object;
    if (!tool_object(state, at, &object)) return;
    EditError verdict = object_editor_place(&state->object_editor, object);
    /* A drag passes over what it has just placed. */
    state->error = document_of(state)->step_is_open && verdict != EDIT_ERROR_FULL ? EDIT_OK : verdict;
}

static void drag_eraser(const ToolState *state, Point at) {
    static const ObjectKind KINDS[TOOL_COUNT] = {[TOOL_UNIT] = OBJECT_SPAWN,
                                                 [TOOL_DEPOSIT] = OBJECT_SPAWN,
                                                 [TOOL_SCENERY] = OBJECT_SCENERY,
                                                 [TOOL_START] = OBJECT_START,
                                                 [TOOL_REGION] = OBJECT_REGION};
    const ObjectEditor *object_editor = &state->object_editor;
    LevelContents *contents = &document_of(state)->contents;
    for (LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        Fixed gap = bounds_gap(object_bounds(object, object_editor->rules), (Bounds){at, at});
        const UnitType *type = object->kind == OBJECT_SPAWN ? object_type(object, object_editor->rules) : NULL;
        bool suits = object->kind == KINDS[state->tool] && (!type || tool_offers_type(state->tool, type));
        object->selected = suits && (object->kind == OBJECT_REGION ? int_abs(gap) : gap) <= state->slack;
    }
    object_editor_find_images(object_editor);
    object_editor_delete(object_editor);
}

static void drag_region(ToolState *state, Point at) {
    Document *document = document_of(state);
    Bounds bounds = bounds_between(state->anchor, nearest_corner(state, at));
    document_cancel(document);
    if (bounds.low.x == bounds.high.x || bounds.low.z == bounds.high.z) return;
    if (state->region == NO_OBJECT) {
        int32_t slot = object_editor_add_region(&state->object_editor, bounds);
        if (slot == NO_OBJECT)
            state->error = EDIT_ERROR_FULL;
        else
            document->contents.objects[slot].selected = true;
        return;
    }
    LevelObject object = document->contents.objects[state->region];
    object.region.low = bounds.low;
    object.region.high = bounds.high;
    document_set_object(document, state->region, object);
}

static void act(ToolState *state, Point at) {
    switch (state->gesture) {
    case GESTURE_PAINT:
        brush_drag(document_of(state), &state->brush, state->object_editor.mirror, state->last, at);
        break;
    case GESTURE_RAMP: drag_ramp(state, at); break;
    case GESTURE_PLACE: drag_placing(state, at); break;
    case GESTURE_ERASE: drag_eraser(state, at); break;
    case GESTURE_REGION: drag_region(state, at); break;
    case GESTURE_MOVE:
        document_cancel(document_of(state));
        /* A click that slips by a few pixels moves nothing. */
        if (!point_within(at, state->anchor, state->slack / 2))
            object_editor_move(&state->object_editor, point_sub(at, state->anchor));
        break;
    default: break;
    }
    state->last = at;
}

void tool_press(ToolState *state, Point at, bool secondary, bool shift) {
    tool_release(state);
    state->error = EDIT_OK;
    state->anchor = state->last = at = onto_map(state, at, BRUSH_MAX_SIZE * FIXED_ONE);
    state->gesture = begin(state, at, secondary, shift);
    if (state->gesture != GESTURE_REGION) act(state, at);
}

void tool_drag(ToolState *state, Point at) {
    at = onto_map(state, at, BRUSH_MAX_SIZE * FIXED_ONE);
    if (!point_equal(at, state->last)) act(state, at);
}

bool tool_is_adding_region(const ToolState *state) {
    return state->gesture == GESTURE_REGION && state->region == NO_OBJECT && document_of(state)->step_is_open;
}

void tool_release(ToolState *state) {
    if (state->gesture == GESTURE_BOX) {
        object_editor_select_box(&state->object_editor, bounds_between(state->anchor, state->last));
        object_editor_find_images(&state->object_editor);
    }
    if (state->gesture == GESTURE_PLACE && state->tool == TOOL_START && document_of(state)->step_is_open)
        offer_next_start(state);
    document_commit(document_of(state));
    state->gesture = GESTURE_NONE;
}

void tool_cancel(ToolState *state) {
    document_cancel(document_of(state));
    if (state->gesture == GESTURE_ERASE) object_editor_deselect(&state->object_editor);
    state->gesture = GESTURE_NONE;
}
