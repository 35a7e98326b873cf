/* What the editor draws over the world: mirror lines, regions, starts, the selection and the tool's outline. */
#include "editor/screens/editor_screen.h"

#include "client/hud/players.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour REGION_INK = COLOUR(0x7fe3ff);

/* The objects' overlays stop here, which leaves the rest of the list to the tool and the panels. */
enum { MAX_QUADS = DRAW_LIST_CAPACITY / 3 };

typedef struct OverlayPen {
    Ui *ui;
    const Eye *eye;
    const Surface *surface;
} OverlayPen;

static void draw_segment(const OverlayPen *pen, vec3s from, vec3s to, Colour colour) {
    ScreenPoint a = eye_project(pen->eye, from);
    ScreenPoint b = eye_project(pen->eye, to);
    if (a.scale <= 0 || b.scale <= 0 || !eye_sees(pen->eye, a, glms_vec3_distance(from, to))) return;
    draw_list_line(&pen->ui->list, a.x, a.y, b.x, b.y, 2 * pen->ui->scale, colour);
}

static void draw_ground_line(const OverlayPen *pen, Point from, Point to, bool dashed, Colour colour) {
    enum { MAX_PIECES = 96 };
    int32_t pieces = int_clamp(point_distance(from, to) / FIXED_ONE, 1, MAX_PIECES);
    for (int32_t i = 0; i < pieces; i += 1 + dashed)
        draw_segment(pen, surface_interpolate(pen->surface, from, to, (float)i / (float)pieces),
                     surface_interpolate(pen->surface, from, to, (float)(i + 1) / (float)pieces), colour);
}

static Point onto_map(const OverlayPen *pen, Point at) {
    const Terrain *terrain = pen->surface->terrain;
    return (Point){int_clamp(at.x, 0, terrain->width * FIXED_ONE), int_clamp(at.z, 0, terrain->depth * FIXED_ONE)};
}

static void draw_bounds(const OverlayPen *pen, Bounds bounds, Colour colour) {
    Point low = onto_map(pen, bounds.low);
    Point high = onto_map(pen, bounds.high);
    Point corners[] = {low, {high.x, low.z}, high, {low.x, high.z}, low};
    for (int i = 0; i < 4; i++) draw_ground_line(pen, corners[i], corners[i + 1], false, colour);
}

/* A rectangle on the screen over a place on the map. It has no width if the place is out of sight. */
static Rect rect_over(const OverlayPen *pen, Point at, float lift, float width, float height) {
    ScreenPoint point = eye_project(pen->eye, vector_raised(surface_at(pen->surface, at), lift));
    if (!eye_sees(pen->eye, point, 2)) return (Rect){0};
    return (Rect){point.x / pen->ui->scale - width / 2, point.y / pen->ui->scale - height / 2, width, height};
}

static void draw_tag(const OverlayPen *pen, Point at, Words words, Colour colour) {
    LabelStyle style = {TEXT_SMALL + 1, colour, ALIGN_CENTRE, .bold = true};
    Rect rect = rect_over(pen, onto_map(pen, at), 0, ui_label_width(pen->ui, words, style) + 12, 20);
    if (rect.width <= 0) return;
    ui_box(pen->ui, rect, THEME_CORNER, colour_faded(THEME_WELL, 0.72F));
    ui_label(pen->ui, rect, words, style);
}

static void draw_mirror(const OverlayPen *pen, Mirror mirror) {
    const Terrain *terrain = pen->surface->terrain;
    Point far = {terrain->width * FIXED_ONE, terrain->depth * FIXED_ONE};
    Point middle = {far.x / 2, far.z / 2};
    /* A half turn has only a centre. */
    Point reach = mirror == MIRROR_HALF_TURN ? (Point){2 * FIXED_ONE, 2 * FIXED_ONE} : middle;
    bool dashed = mirror != MIRROR_HALF_TURN;
    Colour colour = colour_faded(WHITE, 0.6F);
    if (mirror != MIRROR_NORTH_SOUTH)
        draw_ground_line(pen, (Point){middle.x, middle.z - reach.z}, (Point){middle.x, middle.z + reach.z}, dashed,
                         colour);
    if (mirror != MIRROR_EAST_WEST)
        draw_ground_line(pen, (Point){middle.x - reach.x, middle.z}, (Point){middle.x + reach.x, middle.z}, dashed,
                         colour);
}

static void draw_object(const OverlayPen *pen, const LevelObject *object, const Rules *rules) {
    enum { BADGE = 22 };
    Bounds bounds = object_bounds(object, rules);
    bool unknown = object->kind == OBJECT_SPAWN && !object_type(object, rules);
    if (object->selected || object->image)
        draw_bounds(pen, bounds, colour_faded(THEME_ACCENT, object->selected ? 1 : 0.6F));
    else if (object->kind == OBJECT_REGION)
        draw_bounds(pen, bounds, REGION_INK);
    else if (unknown || !object_has_footing(object, rules, pen->surface->terrain))
        draw_bounds(pen, bounds, THEME_BAD);

    if (unknown) draw_tag(pen, object->spawn.at, words_figures(pen->ui, "%s?", object->spawn.type), THEME_BAD);
    if (object->kind == OBJECT_REGION)
        draw_tag(pen, (Point){bounds_centre(bounds).x, bounds.low.z}, words_verbatim(object->region.name),
                 object->selected ? THEME_ACCENT : REGION_INK);
    Rect badge = object->kind == OBJECT_START ? rect_over(pen, object->start.at, 4, BADGE, BADGE) : (Rect){0};
    if (badge.width > 0) player_badge(pen->ui, badge, object->start.player);
}

/* Outlines just the tiles that the brush would paint. */
static void draw_brush(const OverlayPen *pen, const Brush *brush, Point at, Flip flip, Colour colour) {
    const Terrain *terrain = pen->surface->terrain;
    TileBox box = brush_tiles(brush, at);
    TileBox on_map = grid_clip(&terrain->height, box, 0);
    for (Tile tile = {.z = on_map.z0}; tile.z < on_map.z1; tile.z++)
        for (tile.x = on_map.x0; tile.x < on_map.x1; tile.x++)
            for (Side side = SIDE_EAST; side <= SIDE_NORTH && brush_covers(brush, box, tile); side++) {
                Tile next = {tile.x + side_step(side).x, tile.z + side_step(side).z};
                if (box_contains(on_map, next) && brush_covers(brush, box, next)) continue;
                /* Just inside the tile, so that it lies on this side of a cliff. */
                Point out = {side_step(side).x * (FIXED_HALF - 1), side_step(side).z * (FIXED_HALF - 1)};
                Point middle = point_add(tile_centre(tile), out);
                draw_ground_line(pen, flip_point(flip, terrain, point_sub(middle, point_right(out))),
                                 flip_point(flip, terrain, point_add(middle, point_right(out))), false, colour);
            }
}

/* The slope as it will be, with an arrow up it. */
static void draw_ramp(const OverlayPen *pen, const RampPlan *plan, Flip flip, Colour colour) {
    TileBox box = plan->flights;
    Point middle = flip_point(flip, pen->surface->terrain,
                              (Point){(box.x0 + box.x1) * FIXED_HALF, (box.z0 + box.z1) * FIXED_HALF});
    Point up = flip_direction(flip, (Point){ramp_uphill(plan->way).x, ramp_uphill(plan->way).z});
    float length = (float)(up.x ? box.x1 - box.x0 : box.z1 - box.z0);
    float width = (float)(up.x ? box.z1 - box.z0 : box.x1 - box.x0);
    vec3s centre =
        vector(fixed_to_float(middle.x), LEVEL_HEIGHT * (float)(plan->low + plan->high) / 2, fixed_to_float(middle.z));
    vec3s level = vector((float)up.x, 0, (float)up.z);
    vec3s along = vector_raised(glms_vec3_scale(level, length), LEVEL_HEIGHT * (float)(plan->high - plan->low));
    vec3s across = vector((float)-up.z, 0, (float)up.x);
    vec3s foot = vector_step(centre, along, -0.5F);
    vec3s top = vector_step(centre, along, 0.5F);
    vec3s tip = vector_step(top, level, 2.5F);
    for (int side = -1; side <= 1; side += 2) {
        float half = (float)side * width / 2;
        draw_segment(pen, foot, vector_step(foot, across, half), colour);
        draw_segment(pen, top, vector_step(top, across, half), colour);
        draw_segment(pen, vector_step(foot, across, half), vector_step(top, across, half), colour);
        draw_segment(pen, tip, vector_step(vector_step(tip, level, -1.2F), across, (float)side), colour);
    }
    draw_segment(pen, vector_step(foot, level, -2), foot, colour);
    draw_segment(pen, foot, top, colour);
    draw_segment(pen, top, tip, colour);
}

static void draw_tool(const OverlayPen *pen, const ToolState *tool_state, Point at, int image) {
    const ObjectEditor *object_editor = &tool_state->object_editor;
    Flip flip = mirror_flip(object_editor->mirror, image);
    Colour colour = colour_faded(WHITE, image ? 0.55F : 0.95F);
    Brush brush = tool_state->brush;
    RampPlan plan;
    LevelObject object;
    if (tool_state->gesture == GESTURE_PAINT || tool_brush(tool_state, false, &brush)) {
        draw_brush(pen, &brush, at, flip, colour);
    } else if (tool_state->gesture == GESTURE_BOX && !image) {
        draw_bounds(pen, bounds_between(tool_state->anchor, at), colour);
    } else if (!tool_state->gesture && tool_state->tool == TOOL_RAMP &&
               ramp_plan(pen->surface->terrain, at, tool_state->ramp_width, &plan)) {
        draw_ramp(pen, &plan, flip, colour);
    } else if (!tool_state->gesture && tool_object(tool_state, at, &object)) {
        object = object_editor_image(object_editor, object, image);
        if (object_is_on(&object, pen->surface->terrain))
            draw_bounds(pen, object_bounds(&object, object_editor->rules), colour);
    }
}

void editor_draw_overlays(Editor *editor, Ui *ui) {
    OverlayPen pen = {ui, &editor->eye, &editor->viewport.surface};
    const ToolState *tool_state = &editor->tool_state;
    const ObjectEditor *object_editor = &tool_state->object_editor;
    const LevelContents *contents = &editor->file.document->contents;
    if (object_editor->mirror) draw_mirror(&pen, object_editor->mirror);
    for (int32_t slot = 0; slot < contents->object_count && ui->list.count < MAX_QUADS; slot++)
        draw_object(&pen, &contents->objects[slot], object_editor->rules);
    if (!editor->pointing) return;
    for (int image = 0; image < mirror_image_count(object_editor->mirror); image++)
        draw_tool(&pen, tool_state, editor->pointer, image);
    int32_t hovered = tool_state->tool == TOOL_SELECT && !tool_state->gesture
                          ? object_editor_pick(object_editor, editor->pointer, tool_state->slack)
                          : NO_OBJECT;
    if (hovered != NO_OBJECT && !contents->objects[hovered].selected)
        draw_bounds(&pen, object_bounds(&contents->objects[hovered], object_editor->rules), WHITE);
}
