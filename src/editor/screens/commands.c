/* What the editor's keys and buttons do. */
#include "editor/screens/editing.h"

#include "editor/trial.h"

#define NEWS_SECONDS 4.0
/* From further off, a match is too small to play. */
#define TRIAL_DISTANCE 60.0F

void editor_say(Editor *editor, const char *english, bool bad) {
    editor->news = english;
    editor->bad_news = bad;
    editor->news_until = editor->seconds + NEWS_SECONDS;
}

Key tool_key(Tool tool) {
    return (Key) "1234567890-"[tool];
}

void editor_take_tool(Editor *editor, Tool tool) {
    hand_release(&editor->hand);
    if (tool != TOOL_SELECT) arranger_select_nothing(&editor->hand.arranger);
    editor->hand.tool = tool;
    editor->toolbox_offset = 0;
}

void editor_set_mirror(Editor *editor, Mirror mirror) {
    hand_release(&editor->hand);
    editor->hand.arranger.mirror = mirror;
    arranger_find_images(&editor->hand.arranger);
}

void editor_undo(Editor *editor, bool redo) {
    hand_release(&editor->hand);
    (redo ? document_redo : document_undo)(editor->file.document);
    arranger_select_nothing(&editor->hand.arranger);
}

void editor_delete(Editor *editor) {
    hand_release(&editor->hand);
    arranger_delete(&editor->hand.arranger);
    document_commit(editor->file.document);
}

void editor_play(Editor *editor, App *app) {
    const Camera *camera = &editor->stage.camera;
    const Terrain *terrain = &editor->file.document->contents.terrain;
    Tile here = {int_min((int32_t)camera->focus.x, terrain->width - 1),
                 int_min((int32_t)camera->focus.z, terrain->depth - 1)};
    hand_release(&editor->hand);
    level_file_autosave(&editor->file, &(Diag){0});
    arena_free(&editor->trial_arena);
    MatchPlan plan;
    if (!trial_plan(&editor->trial_arena, &editor->file, tile_centre(here), &plan, &app->faults)) return;
    plan.vantage = (Vantage){camera->focus.x, camera->focus.z, .distance = fminf(camera->distance, TRIAL_DISTANCE)};
    playing_enter(app, &plan);
    app_keep_world(app);
}

static bool has_selection(const Contents *contents) {
    for (int32_t slot = 0; slot < contents->thing_count; slot++)
        if (contents->things[slot].selected) return true;
    return false;
}

static void escape(Editor *editor, App *app) {
    if (editor->hand.gesture)
        hand_cancel(&editor->hand);
    else if (has_selection(&editor->file.document->contents))
        arranger_select_nothing(&editor->hand.arranger);
    else
        editor_menu_enter(editor, app);
}

static void widen(Hand *hand, int by) {
    if (hand->tool == TOOL_RAMP)
        hand->ramp_width = int_clamp(hand->ramp_width + by, 1, RAMP_WIDEST);
    else
        hand->brush_size = int_clamp(hand->brush_size + by, 1, BRUSH_LARGEST);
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
    case KEY_HOME: camera_straighten(&editor->stage.camera); break;
    case '[': widen(&editor->hand, -1); break;
    case ']': widen(&editor->hand, 1); break;
    case 'M': editor_set_mirror(editor, (editor->hand.arranger.mirror + 1) % MIRROR_COUNT); break;
    case 'R': editor->reach_view = (editor->reach_view + 1) % REACH_VIEW_COUNT; break;
    default: break;
    }
}
