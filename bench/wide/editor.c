/* Cases for the editor, on a map that is strewn with units, buildings and scenery. A lap is one action, with the
 * viewport's update after it. An action on a few tiles should cost the same on any map. */
#include "cli/drawing.h"
#include "editor/level_file.h"
#include "editor/tools.h"
#include "editor/viewport.h"
#include "inputs.h"

enum { GESTURES = 8, DRAGS = 8 };

typedef struct Editor {
    Trial *trial;
    Stage *stage;
    Gpu *gpu;
    Visuals *visuals;
    LevelFile file;
    EditorViewport viewport;
    ToolState tools;
} Editor;

/* Leaves open the lap in which the level was opened. */
static Editor *open_editor(Trial *trial) {
    Editor *editor = ARENA_NEW(&trial->arena, Editor);
    int32_t tiles = trial->size;
    const char *path =
        input_write_field(trial, (FieldDesc){int_sqrt(tiles), .soldiers = tiles / 32, .buildings = tiles / 256,
                                             .scenery = tiles / 64, .has_starts = true});
    editor->trial = trial;
    editor->stage = stage_load(trial, NULL, NULL);
    editor->visuals = visuals_load(&editor->stage->rules, &editor->stage->game, &trial->diag);
    editor->gpu = drawing_open((Graphics){0}, &trial->diag);
    MUST(trial, editor->gpu);
    Painter *painter = painter_create(&trial->arena, editor->gpu);
    lap_begin(trial);
    MUST(trial, level_file_open(&editor->file, &(LevelFileDesc){.path = path}, &trial->diag));
    viewport_open(&editor->viewport, editor->file.document, painter, editor->visuals);
    editor->tools = tool_state_make(editor->file.document, &editor->stage->rules);
    return editor;
}

static void close_editor(Editor *editor) {
    viewport_close(&editor->viewport);
    level_file_close(&editor->file);
    visuals_free(editor->visuals);
    MUST(editor->trial, gpu_destroy(editor->gpu, &editor->trial->diag));
}

static void next_frame(Editor *editor, int64_t items) {
    viewport_update(&editor->viewport);
    lap_end(editor->trial, items);
    lap_begin(editor->trial);
}

/* A gesture from `at`, a tile a frame. */
static void drag(Editor *editor, Point at, int drags) {
    lap_begin(editor->trial);
    tool_press(&editor->tools, at, false, false);
    for (int step = 1; step <= drags; step++) {
        next_frame(editor, 0);
        tool_drag(&editor->tools, point_add(at, (Point){step * FIXED_ONE, 0}));
    }
    tool_release(&editor->tools);
    next_frame(editor, 1);
}

static Point anywhere(Editor *editor) {
    int32_t side = editor->file.document->contents.terrain.width - DRAGS;
    int32_t x = random_below(&editor->trial->random, side);
    return tile_centre((Tile){x, random_below(&editor->trial->random, side)});
}

static void use_tool(Trial *trial, Tool tool, int drags) {
    Editor *editor = open_editor(trial);
    editor->tools.tool = tool;
    for (int gesture = 0; gesture < GESTURES; gesture++) drag(editor, anywhere(editor), drags);
    MUST(trial, level_file_is_unsaved(&editor->file));
    close_editor(editor);
}

static void open_level(Trial *trial) {
    Editor *editor = open_editor(trial);
    next_frame(editor, trial->size);
    close_editor(editor);
}

static void raise_ground(Trial *trial) {
    use_tool(trial, TOOL_HEIGHT, DRAGS);
}

static void place_units(Trial *trial) {
    use_tool(trial, TOOL_UNIT, 0);
}

static void plant_scenery(Trial *trial) {
    use_tool(trial, TOOL_SCENERY, DRAGS);
}

static void show_reach(Trial *trial) {
    Editor *editor = open_editor(trial);
    lap_begin(trial);
    editor->viewport.reach_layer = 1;
    next_frame(editor, trial->size);
    close_editor(editor);
}

/* Selects everything, with a mirror on, and moves it, deletes it, and takes both back. */
static void change_all(Trial *trial) {
    Editor *editor = open_editor(trial);
    Document *document = editor->file.document;
    ObjectEditor *objects = &editor->tools.object_editor;
    Fixed side = document->contents.terrain.width * FIXED_ONE;
    objects->mirror = MIRROR_EAST_WEST;
    lap_begin(trial);
    object_editor_select_box(objects, (Bounds){{side / 8, side / 8}, {side / 2, side * 7 / 8}});
    object_editor_find_images(objects);
    object_editor_move(objects, (Point){FIXED_ONE, 0});
    document_commit(document);
    next_frame(editor, document->contents.object_count);
    object_editor_delete(objects);
    document_commit(document);
    next_frame(editor, 0);
    while (document_can_undo(document)) {
        document_undo(document);
        next_frame(editor, 0);
    }
    close_editor(editor);
}

static void save_level(Trial *trial) {
    Editor *editor = open_editor(trial);
    editor->tools.tool = TOOL_HEIGHT;
    tool_press(&editor->tools, anywhere(editor), false, false);
    tool_release(&editor->tools);
    lap_begin(trial);
    MUST(trial, level_file_save(&editor->file, editor->file.path, &trial->diag));
    lap_end(trial, trial->size);
    close_editor(editor);
}

#define ON_MAPS(name, run, item) \
    { name, run, 320 * 320, 1024 * 1024, "tiles", item, NULL }

const Case EDITOR_CASES[] = {
    ON_MAPS("editor-open", open_level, "tile"),     ON_MAPS("editor-raise", raise_ground, "stroke"),
    ON_MAPS("editor-place", place_units, "click"),  ON_MAPS("editor-scenery", plant_scenery, "stroke"),
    ON_MAPS("editor-select", change_all, "object"), ON_MAPS("editor-reach", show_reach, "tile"),
    ON_MAPS("editor-save", save_level, "tile"),     {0},
};
