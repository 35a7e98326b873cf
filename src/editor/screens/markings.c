/* What the editor draws over the world: mirror lines, regions, starts, the selection and the tool's outline. */
#include "editor/screens/editing.h"

#include "client/hud/players.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour REGION_INK = COLOUR(0x7fe3ff);
static const Colour SHADE = COLOUR_ALPHA(0x000000, 110);

/* The objects' markings stop here, which leaves the rest of the list to the tool and the panels. */
enum { MOST_QUADS = DRAW_LIST_CAPACITY / 3 };

typedef struct Marking {
    Ui *ui;
    const Eye *eye;
    const Surface *surface;
} Marking;

static void draw_segment(const Marking *marking, vec3s from, vec3s to, Colour colour) {
    ScreenPoint a = eye_project(marking->eye, from);
    ScreenPoint b = eye_project(marking->eye, to);
    if (a.scale <= 0 || b.scale <= 0 || !eye_sees(marking->eye, a, glms_vec3_distance(from, to))) return;
    draw_list_line(&marking->ui->list, a.x, a.y, b.x, b.y, 2 * marking->ui->scale, colour);
}

static void draw_ground_line(const Marking *marking, Point from, Point to, bool dashed, Colour colour) {
    enum { MOST_PIECES = 96 };
    int32_t pieces = int_clamp(point_distance(from, to) / FIXED_ONE, 1, MOST_PIECES);
    for (int32_t i = 0; i < pieces; i += 1 + dashed)
        draw_segment(marking, surface_interpolate(marking->surface, from, to, (float)i / (float)pieces),
                     surface_interpolate(marking->surface, from, to, (float)(i + 1) / (float)pieces), colour);
}

static Point onto_map(const Marking *marking, Point at) {
    const Terrain *terrain = marking->surface->terrain;
    return (Point){int_clamp(at.x, 0, terrain->width * FIXED_ONE), int_clamp(at.z, 0, terrain->depth * FIXED_ONE)};
}

static void draw_bounds(const Marking *marking, Bounds bounds, Colour colour) {
    Point low = onto_map(marking, bounds.low);
    Point high = onto_map(marking, bounds.high);
    Point corners[] = {low, {high.x, low.z}, high, {low.x, high.z}, low};
    for (int i = 0; i < 4; i++) draw_ground_line(marking, corners[i], corners[i + 1], false, colour);
}

/* With no width if the place is out of sight. */
static Rect rect_over(const Marking *marking, Point at, float lift, float width, float height) {
    ScreenPoint point = eye_project(marking->eye, vector_raised(surface_at(marking->surface, at), lift));
    if (!eye_sees(marking->eye, point, 2)) return (Rect){0};
    return (Rect){point.x / marking->ui->scale - width / 2, point.y / marking->ui->scale - height / 2, width, height};
}

static void draw_tag(const Marking *marking, Point at, Words words, Colour colour) {
    LabelStyle style = {TEXT_SMALL + 1, colour, ALIGN_CENTRE, .bold = true};
    Rect rect = rect_over(marking, onto_map(marking, at), 0, ui_label_width(marking->ui, words, style) + 12, 20);
    if (rect.width <= 0) return;
    ui_box(marking->ui, rect, THEME_CORNER, colour_mix(SHADE, THEME_WELL, 0.5F));
    ui_label(marking->ui, rect, words, style);
}

static void draw_mirror(const Marking *marking, Mirror mirror) {
    const Terrain *terrain = marking->surface->terrain;
    Point far = {terrain->width * FIXED_ONE, terrain->depth * FIXED_ONE};
    Point middle = {far.x / 2, far.z / 2};
    /* A half turn has only a centre. */
    Point reach = mirror == MIRROR_HALF_TURN ? (Point){2 * FIXED_ONE, 2 * FIXED_ONE} : middle;
    bool dashed = mirror != MIRROR_HALF_TURN;
    Colour colour = colour_faded(WHITE, 0.6F);
    if (mirror != MIRROR_NORTH_SOUTH)
        draw_ground_line(marking, (Point){middle.x, middle.z - reach.z}, (Point){middle.x, middle.z + reach.z}, dashed,
                         colour);
    if (mirror != MIRROR_EAST_WEST)
        draw_ground_line(marking, (Point){middle.x - reach.x, middle.z}, (Point){middle.x + reach.x, middle.z}, dashed,
                         colour);
}

static void draw_object(const Marking *marking, const LevelObject *object, const Rules *rules) {
    enum { BADGE = 22 };
    Bounds bounds = object_bounds(object, rules);
    bool unknown = object->kind == OBJECT_SPAWN && !object_type(object, rules);
    if (object->selected || object->image)
        draw_bounds(marking, bounds, colour_faded(THEME_ACCENT, object->selected ? 1 : 0.6F));
    else if (object->kind == OBJECT_REGION)
        draw_bounds(marking, bounds, REGION_INK);
    else if (unknown || !object_has_footing(object, rules, marking->surface->terrain))
        draw_bounds(marking, bounds, THEME_BAD);

    if (unknown) draw_tag(marking, object->spawn.at, words_figures(marking->ui, "%s?", object->spawn.type), THEME_BAD);
    if (object->kind == OBJECT_REGION)
        draw_tag(marking, (Point){bounds_centre(bounds).x, bounds.low.z}, words_verbatim(object->region.name),
                 object->selected ? THEME_ACCENT : REGION_INK);
    Rect badge = object->kind == OBJECT_START ? rect_over(marking, object->start.at, 4, BADGE, BADGE) : (Rect){0};
    if (badge.width > 0) player_badge(marking->ui, badge, object->start.player);
}

/* Along just the tiles that it would paint. */
static void draw_brush(const Marking *marking, const Brush *brush, Point at, Flip flip, Colour colour) {
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Terrain *terrain = marking->surface->terrain;
    TileBox box = brush_tiles(brush, at);
    TileBox on_map = grid_clip(&terrain->height, box, 0);
    for (Tile tile = {.z = on_map.z0}; tile.z < on_map.z1; tile.z++)
        for (tile.x = on_map.x0; tile.x < on_map.x1; tile.x++)
            for (int side = 0; side < 4 && brush_covers(brush, box, tile); side++) {
                Tile next = {tile.x + STEPS[side].x, tile.z + STEPS[side].z};
                if (box_contains(on_map, next) && brush_covers(brush, box, next)) continue;
                /* Just inside the tile, so that it lies on this side of a cliff. */
                Point out = {STEPS[side].x * (FIXED_HALF - 1), STEPS[side].z * (FIXED_HALF - 1)};
                Point middle = point_add(tile_centre(tile), out);
                draw_ground_line(marking, flip_point(flip, terrain, point_sub(middle, point_right(out))),
                                 flip_point(flip, terrain, point_add(middle, point_right(out))), false, colour);
            }
}

/* The slope as it will be, with an arrow up it. */
static void draw_ramp(const Marking *marking, const RampPlan *plan, Flip flip, Colour colour) {
    static const Point UPHILL[] = {
        [RAMP_EAST] = {1, 0}, [RAMP_SOUTH] = {0, 1}, [RAMP_WEST] = {-1, 0}, [RAMP_NORTH] = {0, -1}};
    TileBox box = plan->flights;
    Point middle = flip_point(flip, marking->surface->terrain,
                              (Point){(box.x0 + box.x1) * FIXED_HALF, (box.z0 + box.z1) * FIXED_HALF});
    Point up = flip_direction(flip, UPHILL[plan->way]);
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
        draw_segment(marking, foot, vector_step(foot, across, half), colour);
        draw_segment(marking, top, vector_step(top, across, half), colour);
        draw_segment(marking, vector_step(foot, across, half), vector_step(top, across, half), colour);
        draw_segment(marking, tip, vector_step(vector_step(tip, level, -1.2F), across, (float)side), colour);
    }
    draw_segment(marking, vector_step(foot, level, -2), foot, colour);
    draw_segment(marking, foot, top, colour);
    draw_segment(marking, top, tip, colour);
}

static void draw_tool(const Marking *marking, const ToolState *tools, Point at, int image) {
    const ObjectEditor *object_editor = &tools->object_editor;
    Flip flip = mirror_flip(object_editor->mirror, image);
    Colour colour = colour_faded(WHITE, image ? 0.55F : 0.95F);
    Brush brush = tools->brush;
    RampPlan plan;
    LevelObject object;
    if (tools->gesture == GESTURE_PAINT || tools_brush(tools, false, &brush)) {
        draw_brush(marking, &brush, at, flip, colour);
    } else if (tools->gesture == GESTURE_BOX && !image) {
        draw_bounds(marking, bounds_between(tools->anchor, at), colour);
    } else if (!tools->gesture && tools->tool == TOOL_RAMP &&
               ramp_plan(marking->surface->terrain, at, tools->ramp_width, &plan)) {
        draw_ramp(marking, &plan, flip, colour);
    } else if (!tools->gesture && tools_object(tools, at, &object)) {
        object = object_editor_image(object_editor, object, image);
        if (object_is_on(&object, marking->surface->terrain))
            draw_bounds(marking, object_bounds(&object, object_editor->rules), colour);
    }
}

void editor_mark_ground(Editor *editor, Ui *ui) {
    Marking marking = {ui, &editor->eye, &editor->editor_view.surface};
    const ToolState *tools = &editor->tools;
    const ObjectEditor *object_editor = &tools->object_editor;
    const LevelContents *contents = &editor->file.document->contents;
    if (object_editor->mirror) draw_mirror(&marking, object_editor->mirror);
    for (int32_t slot = 0; slot < contents->object_count && ui->list.count < MOST_QUADS; slot++)
        draw_object(&marking, &contents->objects[slot], object_editor->rules);
    if (!editor->pointing) return;
    for (int image = 0; image < mirror_image_count(object_editor->mirror); image++)
        draw_tool(&marking, tools, editor->pointer, image);
    int32_t hovered = tools->tool == TOOL_SELECT && !tools->gesture
                          ? object_editor_pick(object_editor, editor->pointer, tools->slack)
                          : NO_OBJECT;
    if (hovered != NO_OBJECT && !contents->objects[hovered].selected)
        draw_bounds(&marking, object_bounds(&contents->objects[hovered], object_editor->rules), WHITE);
}
