/* What the editor's keys and buttons do. */
#include "editor/screens/editing.h"

#include "editor/playtest.h"

#define NEWS_SECONDS 4.0
/* From further off, a match is too small to play. */
#define PLAYTEST_DISTANCE 60.0F

void editor_say(Editor *editor, const char *english, bool bad) {
    editor->news = english;
    editor->bad_news = bad;
    editor->news_until = editor->seconds + NEWS_SECONDS;
}

Key tool_key(Tool tool) {
    return (Key) "1234567890-"[tool];
}

void editor_take_tool(Editor *editor, Tool tool) {
    tools_release(&editor->tools);
    if (tool != TOOL_SELECT) object_editor_select_nothing(&editor->tools.object_editor);
    editor->tools.tool = tool;
    editor->toolbox_offset = 0;
}

void editor_set_mirror(Editor *editor, Mirror mirror) {
    tools_release(&editor->tools);
    editor->tools.object_editor.mirror = mirror;
    object_editor_find_images(&editor->tools.object_editor);
}

void editor_undo(Editor *editor, bool redo) {
    tools_release(&editor->tools);
    (redo ? document_redo : document_undo)(editor->file.document);
    object_editor_select_nothing(&editor->tools.object_editor);
}

void editor_delete(Editor *editor) {
    tools_release(&editor->tools);
    object_editor_delete(&editor->tools.object_editor);
    document_commit(editor->file.document);
}

void editor_play(Editor *editor, App *app) {
    const Camera *camera = &editor->editor_view.camera;
    const Terrain *terrain = &editor->file.document->contents.terrain;
    Tile here = {int_min((int32_t)camera->focus.x, terrain->width - 1),
                 int_min((int32_t)camera->focus.z, terrain->depth - 1)};
    tools_release(&editor->tools);
    level_file_autosave(&editor->file, &(Diag){0});
    arena_free(&editor->playtest_arena);
    MatchPlan plan;
    if (!playtest_plan(&editor->playtest_arena, &editor->file, tile_centre(here), &plan, &app->errors)) return;
    plan.camera_place =
        (CameraPlace){camera->focus.x, camera->focus.z, .distance = fminf(camera->distance, PLAYTEST_DISTANCE)};
    match_screen_enter(app, &plan);
    app_keep_world(app);
}

static bool has_selection(const LevelContents *contents) {
    for (int32_t slot = 0; slot < contents->object_count; slot++)
        if (contents->objects[slot].selected) return true;
    return false;
}

static void escape(Editor *editor, App *app) {
    if (editor->tools.gesture)
        tools_cancel(&editor->tools);
    else if (has_selection(&editor->file.document->contents))
        object_editor_select_nothing(&editor->tools.object_editor);
    else
        editor_menu_enter(editor, app);
}

static void widen(ToolState *tools, int by) {
    if (tools->tool == TOOL_RAMP)
        tools->ramp_width = int_clamp(tools->ramp_width + by, 1, RAMP_WIDEST);
    else
        tools->brush_size = int_clamp(tools->brush_size + by, 1, BRUSH_LARGEST);
}

/* A letter is meant by its name, wherever the layout puts it, and any other key by its place. */
static int key_meant(const Input *input, int key) {
    const char *label = input->key_labels[key];
    return label[0] >= 'A' && label[0] <= 'Z' && !label[1] ? label[0] : key;
}

static void take_shortcut(Editor *editor, App *app, int key, bool shift) {
    if (key == 'Z' || key == 'Y') editor_undo(editor, key == 'Y' || shift);
    if (key == 'S' && shift) editor_save_as(editor, app);
    if (key == 'S' && !shift) editor_save(editor, app);
}

void editor_take_key(Editor *editor, App *app, const InputEvent *event) {
    int key = key_meant(app->input, event->key);
    /* An earlier key of this frame has opened a panel. */
    if (app->depth > 1) return;
    bool repeats = event->control ? key == 'Z' || key == 'Y' : key == '[' || key == ']';
    if (event->kind == INPUT_KEY_REPEAT && !repeats) return;
    if (event->control) {
        take_shortcut(editor, app, key, event->shift);
        return;
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (event->key == (int)tool_key(tool)) editor_take_tool(editor, tool);
    switch (key) {
    case KEY_ESCAPE: escape(editor, app); break;
    case KEY_F10: editor_menu_enter(editor, app); break;
    case KEY_F5: editor_play(editor, app); break;
    case KEY_DELETE:
    case KEY_BACKSPACE: editor_delete(editor); break;
    case KEY_HOME: camera_straighten(&editor->editor_view.camera); break;
    case '[': widen(&editor->tools, -1); break;
    case ']': widen(&editor->tools, 1); break;
    case 'M': editor_set_mirror(editor, (editor->tools.object_editor.mirror + 1) % MIRROR_COUNT); break;
    case 'R': editor->reach_view = (editor->reach_view + 1) % REACH_VIEW_COUNT; break;
    default: break;
    }
}
