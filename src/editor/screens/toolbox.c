/* The panel of tools, and under them the options of the selected one. */
#include "editor/screens/editor_screen.h"

#include "client/hud/players.h"
#include "render/palette.h"
#include "rules/terrain.h"
#include "ui/picture.h"
#include "ui/widgets.h"

enum { TOOL_COLUMNS = 4, TOOL_ROWS = 3, TOOL_HEIGHT_UNITS = 50, GAP = 4, ROW = 28 };

static const struct {
    const char *title, *hint;
} TOOLS[TOOL_COUNT] = {
    [TOOL_SELECT] = {TR_LATER("Select"), TR_LATER("Click or drag a box to select, with Shift to add. Drag to move.")},
    [TOOL_HEIGHT] = {TR_LATER("Height"),
                     TR_LATER("Drag to make a plateau one level from where you press. The right button lowers.")},
    [TOOL_RAMP] = {TR_LATER("Ramp"),
                   TR_LATER("Click on a cliff, and the ramp finds its way up. The right button removes.")},
    [TOOL_GROUND] = {TR_LATER("Ground"), TR_LATER("Drag to paint. The right button paints grass.")},
    [TOOL_WATER] = {TR_LATER("Water"),
                    TR_LATER("Units wade through shallow water, but not deep. The right button dries.")},
    [TOOL_BLOCKING] = {TR_LATER("Block"), TR_LATER("Forest and crags stop units and sight. The right button clears.")},
    [TOOL_UNIT] = {TR_LATER("Units"), TR_LATER("Click or drag to place. The right button removes.")},
    [TOOL_DEPOSIT] = {TR_LATER("Deposits"), TR_LATER("Click or drag to place. The right button removes.")},
    [TOOL_SCENERY] = {TR_LATER("Scenery"),
                      TR_LATER("Scenery is for looks, and stops nothing. The right button removes.")},
    [TOOL_START] = {TR_LATER("Starts"), TR_LATER("Click where the player's base begins. The right button removes.")},
    [TOOL_REGION] = {TR_LATER("Regions"),
                     TR_LATER("Drag a box for the script. Drag its edge to move it, or a corner to resize it.")},
};

/* Each tool's run of the paints. */
static const struct {
    Tool tool;
    const char *title;
} PAINTS[PAINT_NO_RAMP] = {
    {TOOL_HEIGHT, TR_LATER("Raise")},   {TOOL_HEIGHT, TR_LATER("Lower")},    {TOOL_HEIGHT, TR_LATER("Flatten")},
    {TOOL_GROUND, TR_LATER("Grass")},   {TOOL_GROUND, TR_LATER("Dirt")},     {TOOL_GROUND, TR_LATER("Sand")},
    {TOOL_GROUND, TR_LATER("Rock")},    {TOOL_WATER, TR_LATER("Shallow")},   {TOOL_WATER, TR_LATER("Deep")},
    {TOOL_WATER, TR_LATER("Dry")},      {TOOL_BLOCKING, TR_LATER("Forest")}, {TOOL_BLOCKING, TR_LATER("Crags")},
    {TOOL_BLOCKING, TR_LATER("Clear")},
};

/* The titles that the rules derive for the built-in scenery, listed for translators. */
__attribute__((unused)) static const char *const SCENERY_TITLES[SCENERY_SHAPE_COUNT] = {
    TR_LATER("Pine"),    TR_LATER("Oak"),    TR_LATER("Maple"), TR_LATER("Bush"),
    TR_LATER("Boulder"), TR_LATER("Pillar"), TR_LATER("Reeds"), TR_LATER("Flowers")};

const char *tool_hint(Tool tool) {
    return TOOLS[tool].hint;
}

static void declare_tools(Editor *editor, App *app, Rect grid) {
    Ui *ui = &app->ui;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Rect cell = rect_cell(grid, TOOL_COLUMNS, TOOL_ROWS, GAP, (int)tool);
        bool held = editor->tool_state.tool == tool;
        Words title = words_translate(ui, TOOLS[tool].title);
        if (ui_tile(ui, ui_id(ui, "tool", (int)tool), cell, held).clicks) editor_select_tool(editor, tool);
        ui_tooltip(ui, TR(ui, "{1} ({2})", title, words_verbatim(app->input->key_labels[tool_key(tool)])));
        ui_label(ui, rect_inset(rect_cut_bottom(&cell, 18, 0), 1, 0), title,
                 (LabelStyle){TEXT_SMALL - 1, held ? THEME_TEXT : THEME_MUTED, .align = ALIGN_CENTRE});
        cell.y += 2;
        icon_draw_tool(ui, tool, rect_inset(cell, 5, 5), held ? THEME_ACCENT : THEME_TEXT);
    }
}

void editor_caption(Ui *ui, Rect *rest, Words words) {
    ui_label(ui, rect_cut_top(rest, EDITOR_CAPTION_HEIGHT, 0), words,
             (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
}

static void slider_row(Ui *ui, Rect *rest, Words label, SliderRange range, const char *unit, int *value) {
    Rect row = rect_cut_top(rest, ROW, 0);
    ui_label(ui, rect_cut_left(&row, 62, 0), label, (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
    ui_label(ui, rect_cut_right(&row, unit[0] ? 40 : 24, 0), words_figures(ui, "%d%s", *value, unit),
             (LabelStyle){TEXT_SMALL + 1, .align = ALIGN_RIGHT});
    ui_slider(ui, row, label.utf8, range, value);
}

/* One of a grid of named choices, two to a row. `count` is of those before it. */
static void declare_choice(ToolState *tool_state, Ui *ui, Rect *rest, Rect *row, int count, int choice, Words title) {
    int *chosen = &tool_state->choices[tool_state->tool];
    if (count % 2 == 0) *row = rect_cut_top(rest, ROW, GAP);
    Rect cell = rect_cell(*row, 2, 1, GAP, count % 2);
    if (ui_tile(ui, ui_id(ui, "choice", choice), cell, choice == *chosen).clicks) *chosen = choice;
    ui_label(ui, cell, title, (LabelStyle){TEXT_SMALL + 1, .align = ALIGN_CENTRE});
}

/* A game may give a built-in kind another title. */
static const char *paint_title(const Rules *rules, Paint paint) {
    if (PAINTS[paint].tool != TOOL_GROUND) return PAINTS[paint].title;
    const TerrainType *type = &rules_terrain(rules)->types[paint - PAINT_GRASS];
    return type->has_title ? type->label.title : PAINTS[paint].title;
}

static void declare_own_paints(ToolState *tool_state, Ui *ui, Rect *rest) {
    const Rules *rules = tool_state->object_editor.rules;
    Rect row = {0};
    int count = 0;
    for (TerrainKind kind = TERRAIN_FIRST_OWN; (int)kind < TERRAIN_KIND_COUNT; kind++) {
        int paint = tool_own_paint(tool_state->tool, rules, kind);
        if (paint >= 0)
            declare_choice(tool_state, ui, rest, &row, count++, paint,
                           words_translate(ui, rules_terrain(rules)->types[kind].label.title));
    }
    if (count) rect_cut_top(rest, GAP, 0);
}

static void declare_brush(ToolState *tool_state, Ui *ui, Rect *rest) {
    Words titles[COUNT_OF(PAINTS)];
    int count = 0;
    int first = 0;
    for (int paint = 0; paint < COUNT_OF(PAINTS); paint++) {
        if (PAINTS[paint].tool != tool_state->tool) continue;
        if (!count) first = paint;
        titles[count++] = words_translate(ui, paint_title(tool_state->object_editor.rules, (Paint)paint));
    }
    int chosen = tool_state->choices[tool_state->tool] - first; /* beyond the segments for a game's own kind */
    ui_segments(ui, rect_cut_top(rest, ROW + 4, THEME_GAP), "paint", titles, count, &chosen);
    tool_state->choices[tool_state->tool] = first + chosen;
    declare_own_paints(tool_state, ui, rest);
    int square = tool_state->square;
    ui_segments(ui, rect_cut_top(rest, ROW + 4, GAP), "shape", (Words[]){TR(ui, "Round"), TR(ui, "Square")}, 2,
                &square);
    tool_state->square = square;
    slider_row(ui, rest, TR(ui, "Size"), (SliderRange){1, BRUSH_MAX_SIZE, 1}, "", &tool_state->brush_size);
}

/* A grid of players' badges. Returns the one that was clicked, or -1. Player 0 is neutral. */
static int declare_players(Ui *ui, Rect *rest, int lowest, int chosen) {
    enum { COLUMNS = 9, BADGE = 20 };
    int clicked = -1;
    Rect grid = rect_cut_top(rest, 2 * (BADGE + 6), THEME_GAP);
    for (int player = lowest; player <= MAX_PLAYERS; player++) {
        Rect cell = rect_cell(grid, COLUMNS, 2, 0, player ? player - 1 : MAX_PLAYERS);
        if (ui_claim(ui, ui_id(ui, "player", player), cell, UI_CLICKABLE).clicks) clicked = player;
        ui_tooltip(ui, player ? player_name(ui, player, CONTROLLER_NONE) : TR(ui, "Neutral"));
        if (player == chosen) ui_box(ui, cell, THEME_CORNER, THEME_ACCENT);
        player_badge(ui, rect_anchor(cell, ANCHOR_CENTRE, BADGE, BADGE), player);
    }
    return clicked;
}

static void declare_owner(Ui *ui, Rect *rest, int lowest, int *player) {
    editor_caption(ui, rest, *player ? player_name(ui, *player, CONTROLLER_NONE) : TR(ui, "Neutral"));
    int clicked = declare_players(ui, rest, lowest, *player);
    if (clicked >= 0) *player = clicked;
}

/* A grid of unit types, with mobile units before buildings. */
static void declare_types(Editor *editor, Ui *ui, Rect *rest) {
    enum { COLUMNS = 5 };
    ToolState *tool_state = &editor->tool_state;
    const Rules *rules = tool_state->object_editor.rules;
    int *chosen = &tool_state->choices[tool_state->tool];
    editor_caption(ui, rest,
                   *chosen < 0 ? TR(ui, "The rules have none.")
                               : words_translate(ui, rules->types[*chosen].label.title));
    Rect row = {0};
    for (int i = 0, count = 0; i < 2 * rules->type_count; i++) {
        int index = i % rules->type_count;
        const UnitType *type = &rules->types[index];
        if (!tool_offers_type(tool_state->tool, type) || (type->footprint > 0) != (i >= rules->type_count)) continue;
        if (count % COLUMNS == 0) row = rect_cut_top(rest, (rest->width + GAP) / COLUMNS - GAP, GAP);
        Rect cell = rect_cell(row, COLUMNS, 1, GAP, count++ % COLUMNS);
        if (ui_tile(ui, ui_id(ui, "type", index), cell, index == *chosen).clicks) *chosen = index;
        ui_tooltip(ui, words_translate(ui, type->label.title));
        Colour team = type_is_deposit(type) ? palette_resource(rules, type->deposit.resource)
                                            : palette_player(tool_state->player);
        if (!ui_picture(ui, rect_inset(cell, 2, 2), type->icon.path, (PictureStyle){0}))
            portrait_draw(&ui->list, editor->viewport.portraits, index, ui_pixels(ui, rect_inset(cell, 2, 2)), team,
                          THEME_WHITE);
    }
    if (*chosen >= 0 && type_can_turn(&rules->types[*chosen]))
        ui_toggle(ui, rect_cut_top(rest, ROW, GAP), TR(ui, "Turned (F)"), &tool_state->turned);
}

static void declare_units(Editor *editor, Ui *ui, Rect *rest) {
    enum { LARGEST_BLOCK = 32 };
    ToolState *tool_state = &editor->tool_state;
    declare_owner(ui, rest, NEUTRAL, &tool_state->player);
    declare_types(editor, ui, rest);
    int type = tool_state->choices[TOOL_UNIT];
    if (type < 0 || tool_state->object_editor.rules->types[type].footprint) return;
    slider_row(ui, rest, TR(ui, "Columns"), (SliderRange){1, LARGEST_BLOCK, 1}, "", &tool_state->columns);
    slider_row(ui, rest, TR(ui, "Rows"), (SliderRange){1, LARGEST_BLOCK, 1}, "", &tool_state->rows);
}

static void declare_scenery(ToolState *tool_state, Ui *ui, Rect *rest) {
    const TerrainRules *terrain = rules_terrain(tool_state->object_editor.rules);
    Rect row = {0};
    for (int kind = 0; kind < terrain->scenery_count; kind++)
        declare_choice(tool_state, ui, rest, &row, kind, kind, words_translate(ui, terrain->scenery[kind].label.title));
    slider_row(ui, rest, TR(ui, "Size"), (SliderRange){50, 300, 25}, "%", &tool_state->scenery_percent);
}

/* The name changes once the typing ends, so that it is one step of undo. */
static void declare_region_name(Editor *editor, Ui *ui, Rect *rest, int32_t slot) {
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    if (editor->naming == NO_OBJECT)
        memcpy(editor->region_name, editor->file.document->contents.objects[slot].region.name, NAME_SIZE);
    if (editor->region_is_new) ui_focus_to_replace(ui, "region name", editor->region_name);
    editor_caption(ui, rest, TR(ui, "The region's name"));
    if (ui_text_field(ui, rect_cut_top(rest, THEME_ROW, THEME_GAP), "region name", editor->region_name, NAME_SIZE,
                      ALLOWED))
        editor->naming = slot;
}

typedef struct Selected {
    int32_t count, last;
    int owner; /* of the first unit, or -1 with none */
} Selected;

static Selected find_selected(const ToolState *tool_state) {
    const LevelContents *contents = &tool_state->object_editor.document->contents;
    Selected selected = {.owner = -1};
    for (int32_t slot = 0; slot < contents->object_count; slot++) {
        const LevelObject *object = &contents->objects[slot];
        if (!object->selected) continue;
        const UnitType *type = object_type(object, tool_state->object_editor.rules);
        if (selected.owner < 0 && object->kind == OBJECT_SPAWN && !(type && type_is_deposit(type)))
            selected.owner = object->spawn.player;
        selected.count++;
        selected.last = slot;
    }
    return selected;
}

static void declare_selection(Editor *editor, Ui *ui, Rect *rest) {
    ToolState *tool_state = &editor->tool_state;
    Selected selected = find_selected(tool_state);
    if (!selected.count) return;
    const LevelObject *object = &editor->file.document->contents.objects[selected.last];
    if (selected.count > 1)
        editor_caption(ui, rest, TR(ui, "Selected: {1}", words_number(ui, selected.count)));
    else if (object->kind == OBJECT_REGION)
        declare_region_name(editor, ui, rest, selected.last);
    else
        editor_caption(ui, rest, words_figures(ui, "%s", object_line(object).text));
    int given = selected.owner < 0 ? -1 : declare_players(ui, rest, NEUTRAL, selected.owner);
    if (given >= 0) {
        object_editor_set_owner(&tool_state->object_editor, given);
        document_commit(editor->file.document);
    }
    if (ui_button(ui, rect_cut_top(rest, ROW + 4, 0), TR(ui, "Delete"), LOOK_DANGER)) editor_delete(editor);
}

static void declare_options(Editor *editor, Ui *ui, Rect *rest) {
    ToolState *tool_state = &editor->tool_state;
    switch (tool_state->tool) {
    case TOOL_SELECT:
    case TOOL_REGION: declare_selection(editor, ui, rest); break;
    case TOOL_RAMP:
        slider_row(ui, rest, TR(ui, "Width"), (SliderRange){1, RAMP_MAX_WIDTH, 1}, "", &tool_state->ramp_width);
        break;
    case TOOL_UNIT: declare_units(editor, ui, rest); break;
    case TOOL_DEPOSIT: declare_types(editor, ui, rest); break;
    case TOOL_SCENERY: declare_scenery(tool_state, ui, rest); break;
    case TOOL_START: declare_owner(ui, rest, 1, &tool_state->start_player); break;
    default: declare_brush(tool_state, ui, rest); break;
    }
}

/* The panel is as tall as the options were in the last frame. */
void editor_declare_toolbox(Editor *editor, App *app, Rect room) {
    enum { TOOLS_HEIGHT = TOOL_ROWS * TOOL_HEIGHT_UNITS + (TOOL_ROWS - 1) * GAP, ENDLESS = 1 << 16 };
    Ui *ui = &app->ui;
    float options = editor->options_height;
    room.height = fminf(room.height, TOOLS_HEIGHT + 2 * THEME_GAP + (options > 0 ? options + THEME_GAP + 1 : 0));
    ui_panel_at(ui, room);
    room = rect_inset(room, THEME_GAP, THEME_GAP);
    declare_tools(editor, app, rect_cut_top(&room, TOOLS_HEIGHT, THEME_GAP));
    Scroller scroller = ui_scroll_begin(ui, room, "options", options, &editor->toolbox_offset);
    Rect rest = scroller.content;
    rest.height = ENDLESS;
    declare_options(editor, ui, &rest);
    editor->region_is_new = false;
    editor->options_height = rest.y - scroller.content.y;
    ui_scroll_end(ui, &scroller);
}
