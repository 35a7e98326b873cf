#include "editor/tools.h"

bool tool_offers_type(Tool tool, const UnitType *type) {
    return tool == (type_is_deposit(type) ? TOOL_DEPOSIT : TOOL_UNIT);
}

/* The lowest is offered first: the cheapest armed unit that moves, and a deposit of the first resource. */
static int64_t offer_rank(const UnitType *type) {
    if (type_is_deposit(type)) return type->deposit.resource;
    return ((int64_t)!type->weapon << 33) + ((int64_t)!type->speed << 34) + price_total(&type->price);
}

void tools_take_rules(ToolState *tools, const Rules *rules) {
    tools->object_editor.rules = rules;
    for (Tool tool = TOOL_UNIT; tool <= TOOL_DEPOSIT; tool++) {
        int *choice = &tools->choices[tool];
        if (*choice >= 0 && *choice < rules->type_count && tool_offers_type(tool, &rules->types[*choice])) continue;
        *choice = -1;
        for (int type = 0; type < rules->type_count; type++)
            if (tool_offers_type(tool, &rules->types[type]) &&
                (*choice < 0 || offer_rank(&rules->types[type]) < offer_rank(&rules->types[*choice])))
                *choice = type;
    }
}

/* The first player who has none. */
static void offer_next_start(ToolState *tools) {
    const LevelContents *contents = &tools->object_editor.document->contents;
    uint32_t placed = 1;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_START) placed |= 1U << object->start.player;
    tools->start_player = int_min(__builtin_ctz(~placed), MAX_PLAYERS);
}

ToolState tools_make(Document *document, const Rules *rules) {
    ToolState tools = {.object_editor.document = document,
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
    tools_take_rules(&tools, rules);
    offer_next_start(&tools);
    return tools;
}

bool tools_brush(const ToolState *tools, bool contrary, Brush *brush) {
    static const Paint CONTRARIES[] = {[TOOL_HEIGHT] = PAINT_LOWER,
                                       [TOOL_RAMP] = PAINT_NO_RAMP,
                                       [TOOL_GROUND] = PAINT_GRASS,
                                       [TOOL_WATER] = PAINT_DRY,
                                       [TOOL_BLOCKING] = PAINT_CLEARING};
    Tool tool = tools->tool;
    if (tool < TOOL_HEIGHT || tool > TOOL_BLOCKING || (tool == TOOL_RAMP && !contrary)) return false;
    Paint chosen = (Paint)tools->choices[tool];
    if (contrary) chosen = chosen == PAINT_LOWER ? PAINT_RAISE : CONTRARIES[tool];
    *brush = (Brush){chosen, tool == TOOL_RAMP ? tools->ramp_width : tools->brush_size,
                     .square = tools->square || tool == TOOL_RAMP};
    return true;
}

bool tools_object(const ToolState *tools, Point at, LevelObject *object) {
    int choice = tools->choices[tools->tool];
    if (tools->tool == TOOL_START) {
        *object = (LevelObject){OBJECT_START, .start.player = tools->start_player};
    } else if (tools->tool == TOOL_SCENERY) {
        *object = (LevelObject){OBJECT_ORNAMENT,
                                .ornament = {(OrnamentKind)choice, .size = tools->ornament_percent * FIXED_ONE / 100}};
    } else if ((tools->tool == TOOL_UNIT || tools->tool == TOOL_DEPOSIT) && choice >= 0) {
        const UnitType *type = &tools->object_editor.rules->types[choice];
        *object = (LevelObject){OBJECT_SPAWN, .spawn = {type_is_deposit(type) ? NEUTRAL : tools->player,
                                                        .columns = type->footprint ? 1 : tools->columns,
                                                        .rows = type->footprint ? 1 : tools->rows}};
        memcpy(object->spawn.type, type->name, NAME_SIZE);
    } else {
        return false;
    }
    *object = object_editor_centre(&tools->object_editor, *object, at);
    return true;
}

static Document *document_of(const ToolState *tools) {
    return tools->object_editor.document;
}

static Point onto_map(const ToolState *tools, Point at, Fixed beyond) {
    const Terrain *terrain = &document_of(tools)->contents.terrain;
    return (Point){int_clamp(at.x, -beyond, terrain->width * FIXED_ONE - 1 + beyond),
                   int_clamp(at.z, -beyond, terrain->depth * FIXED_ONE - 1 + beyond)};
}

static Point nearest_corner(const ToolState *tools, Point at) {
    at = onto_map(tools, at, 0);
    return (Point){(at.x + FIXED_HALF) & -FIXED_ONE, (at.z + FIXED_HALF) & -FIXED_ONE};
}

static ToolGesture begin_painting(ToolState *tools, Point at) {
    Brush *brush = &tools->brush;
    brush->level = cell_at(&document_of(tools)->contents.terrain, tile_at(onto_map(tools, at, 0))).height;
    if (brush->paint == PAINT_LOWER && !brush->level) tools->tool_error = TOOL_ERROR_LOWEST;
    if (brush->paint == PAINT_RAISE && brush->level == TERRAIN_MAX_HEIGHT) tools->tool_error = TOOL_ERROR_HIGHEST;
    return GESTURE_PAINT;
}

static ToolGesture begin_selecting(const ToolState *tools, Point at, bool shift) {
    const ObjectEditor *object_editor = &tools->object_editor;
    int32_t slot = object_editor_pick(object_editor, at, tools->slack);
    LevelObject *object = slot == NO_OBJECT ? NULL : &document_of(tools)->contents.objects[slot];
    if (!shift && !(object && object->selected)) object_editor_select_nothing(object_editor);
    if (!object) return GESTURE_BOX;
    object->selected = !(shift && object->selected);
    object_editor_find_images(object_editor);
    return object->selected ? GESTURE_MOVE : GESTURE_NONE;
}

/* A press on a region's corner drags that, one on its edge moves it, and any other draws a new one. */
static ToolGesture begin_region(ToolState *tools, Point at) {
    LevelContents *contents = &document_of(tools)->contents;
    object_editor_select_nothing(&tools->object_editor);
    tools->region = NO_OBJECT;
    tools->anchor = nearest_corner(tools, at);
    LevelObject *by_edge = NULL;
    for (int32_t slot = 0; slot < contents->object_count; slot++) {
        LevelObject *object = &contents->objects[slot];
        if (object->kind != OBJECT_REGION) continue;
        Point ends[2] = {object->region.low, object->region.high};
        if (int_abs(bounds_gap((Bounds){ends[0], ends[1]}, (Bounds){at, at})) <= tools->slack) by_edge = object;
        for (int corner = 0; corner < 4; corner++) {
            if (!point_within(at, (Point){ends[corner % 2].x, ends[corner / 2].z}, 2 * tools->slack)) continue;
            tools->anchor = (Point){ends[1 - corner % 2].x, ends[1 - corner / 2].z};
            tools->region = slot;
            object->selected = true;
            return GESTURE_REGION;
        }
    }
    if (!by_edge) return GESTURE_REGION;
    by_edge->selected = true;
    tools->anchor = at;
    return GESTURE_MOVE;
}

static ToolGesture begin(ToolState *tools, Point at, bool contrary, bool shift) {
    if (tools_brush(tools, contrary, &tools->brush)) return begin_painting(tools, at);
    if (contrary) return tools->tool == TOOL_SELECT ? GESTURE_NONE : GESTURE_ERASE;
    if (tools->tool == TOOL_SELECT) return begin_selecting(tools, at, shift);
    if (tools->tool == TOOL_REGION) return begin_region(tools, at);
    return tools->tool == TOOL_RAMP ? GESTURE_RAMP : GESTURE_PLACE;
}

static void drag_ramp(ToolState *tools, Point at) {
    RampPlan plan;
    document_cancel(document_of(tools));
    bool found = ramp_plan(&document_of(tools)->contents.terrain, at, tools->ramp_width, &plan);
    if (found) ramp_cut(document_of(tools), &plan, tools->object_editor.mirror);
    tools->tool_error = found ? TOOL_ERROR_NONE : TOOL_ERROR_NO_CLIFF;
}

static void drag_placing(ToolState *tools, Point at) {
    LevelObject object;
    if (!tools_object(tools, at, &object)) return;
    Placing verdict = object_editor_place(&tools->object_editor, object);
    /* A drag passes over what it has just placed. */
    tools->tool_error =
        document_of(tools)->step_is_open && verdict != PLACING_FULL ? TOOL_ERROR_NONE : (ToolError)verdict;
}

static void drag_eraser(const ToolState *tools, Point at) {
    static const ObjectKind KINDS[TOOL_COUNT] = {[TOOL_UNIT] = OBJECT_SPAWN,
                                                 [TOOL_DEPOSIT] = OBJECT_SPAWN,
                                                 [TOOL_SCENERY] = OBJECT_ORNAMENT,
                                                 [TOOL_START] = OBJECT_START,
                                                 [TOOL_REGION] = OBJECT_REGION};
    const ObjectEditor *object_editor = &tools->object_editor;
    LevelContents *contents = &document_of(tools)->contents;
    for (LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        Fixed gap = bounds_gap(object_bounds(object, object_editor->rules), (Bounds){at, at});
        const UnitType *type = object->kind == OBJECT_SPAWN ? object_type(object, object_editor->rules) : NULL;
        bool suits = object->kind == KINDS[tools->tool] && (!type || tool_offers_type(tools->tool, type));
        object->selected = suits && (object->kind == OBJECT_REGION ? int_abs(gap) : gap) <= tools->slack;
    }
    object_editor_find_images(object_editor);
    object_editor_delete(object_editor);
}

static void drag_region(ToolState *tools, Point at) {
    Document *document = document_of(tools);
    Bounds bounds = bounds_between(tools->anchor, nearest_corner(tools, at));
    document_cancel(document);
    if (bounds.low.x == bounds.high.x || bounds.low.z == bounds.high.z) return;
    if (tools->region == NO_OBJECT) {
        int32_t slot = object_editor_add_region(&tools->object_editor, bounds);
        if (slot == NO_OBJECT)
            tools->tool_error = TOOL_ERROR_FULL;
        else
            document->contents.objects[slot].selected = true;
        return;
    }
    LevelObject object = document->contents.objects[tools->region];
    object.region.low = bounds.low;
    object.region.high = bounds.high;
    document_set_object(document, tools->region, object);
}

static void act(ToolState *tools, Point at) {
    switch (tools->gesture) {
    case GESTURE_PAINT:
        brush_drag(document_of(tools), &tools->brush, tools->object_editor.mirror, tools->last, at);
        break;
    case GESTURE_RAMP: drag_ramp(tools, at); break;
    case GESTURE_PLACE: drag_placing(tools, at); break;
    case GESTURE_ERASE: drag_eraser(tools, at); break;
    case GESTURE_REGION: drag_region(tools, at); break;
    case GESTURE_MOVE:
        document_cancel(document_of(tools));
        /* A click that trembles moves nothing. */
        if (!point_within(at, tools->anchor, tools->slack / 2))
            object_editor_move(&tools->object_editor, point_sub(at, tools->anchor));
        break;
    default: break;
    }
    tools->last = at;
}

void tools_press(ToolState *tools, Point at, bool contrary, bool shift) {
    tools_release(tools);
    tools->tool_error = TOOL_ERROR_NONE;
    tools->anchor = tools->last = at = onto_map(tools, at, BRUSH_LARGEST * FIXED_ONE);
    tools->gesture = begin(tools, at, contrary, shift);
    if (tools->gesture != GESTURE_REGION) act(tools, at);
}

void tools_drag(ToolState *tools, Point at) {
    at = onto_map(tools, at, BRUSH_LARGEST * FIXED_ONE);
    if (!point_equal(at, tools->last)) act(tools, at);
}

bool tools_is_adding_region(const ToolState *tools) {
    return tools->gesture == GESTURE_REGION && tools->region == NO_OBJECT && document_of(tools)->step_is_open;
}

void tools_release(ToolState *tools) {
    if (tools->gesture == GESTURE_BOX) {
        object_editor_select_box(&tools->object_editor, bounds_between(tools->anchor, tools->last));
        object_editor_find_images(&tools->object_editor);
    }
    if (tools->gesture == GESTURE_PLACE && tools->tool == TOOL_START && document_of(tools)->step_is_open)
        offer_next_start(tools);
    document_commit(document_of(tools));
    tools->gesture = GESTURE_NONE;
}

void tools_cancel(ToolState *tools) {
    document_cancel(document_of(tools));
    if (tools->gesture == GESTURE_ERASE) object_editor_select_nothing(&tools->object_editor);
    tools->gesture = GESTURE_NONE;
}
