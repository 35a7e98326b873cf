/* What the editor's keys and buttons do. */
#include "editor/screens/editor_screen.h"

#include "client/screens/match/match_screen.h"
#include "project/game.h"

#define STATUS_SECONDS 4.0
/* From further off, a match is too small to play. */
#define PLAYTEST_DISTANCE 60.0F

void editor_show_status(Editor *editor, const char *english, bool bad) {
    editor->status = english;
    editor->status_is_error = bad;
    editor->status_until = editor->seconds + STATUS_SECONDS;
}

Key tool_key(Tool tool) {
    return (Key) "1234567890-"[tool];
}

void editor_select_tool(Editor *editor, Tool tool) {
    tool_release(&editor->tool_state);
    if (tool != TOOL_SELECT) object_editor_deselect(&editor->tool_state.object_editor);
    editor->tool_state.tool = tool;
    editor->toolbox_offset = 0;
}

void editor_set_mirror(Editor *editor, Mirror mirror) {
    tool_release(&editor->tool_state);
    editor->tool_state.object_editor.mirror = mirror;
    object_editor_find_images(&editor->tool_state.object_editor);
}

void editor_undo(Editor *editor, bool redo) {
    tool_release(&editor->tool_state);
    (redo ? document_redo : document_undo)(editor->file.document);
    object_editor_deselect(&editor->tool_state.object_editor);
}

void editor_delete(Editor *editor) {
    tool_release(&editor->tool_state);
    object_editor_delete(&editor->tool_state.object_editor);
    document_commit(editor->file.document);
}

/* The seat that the user plays in a playtest, or 0 if the level gives every seat to the computer. */
static int users_seat(const Level *level, Point here) {
    int chosen = 0;
    int64_t least = INT64_MAX;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        if (level->seats[player] == LEVEL_SEAT_NONE) return player;
        const LevelStart *start = &level->starts[player];
        int64_t distance = start->given ? point_distance_squared(start->at, here) : INT64_MAX - 1;
        if (level->seats[player] || !match_level_seats(level, player) || distance >= least) continue;
        least = distance;
        chosen = player;
    }
    return chosen;
}

static bool seats_anyone(const Level *level) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (match_level_seats(level, player)) return true;
    return false;
}

/* Plans the match that "play from here" starts, on the level as it is now, saved or not. The user takes the first seat
 * that the level gives to a person, or else the start nearest to `here`; ai:normal takes the other open starts. A map
 * with no player yet gets a start at `here`, for this match alone. */
static bool playtest_plan(Arena *arena, const LevelFile *file, Point here, MatchPlan *plan, Diag *diag) {
    size_t size;
    const char *text = document_text(arena, file->document, &size);
    Level *level = ARENA_NEW(arena, Level);
    if (!level_parse(arena, file->path, text, size, level, diag) ||
        !game_load_script(arena, file->path, &level->script, diag))
        return false;
    if (!seats_anyone(level)) level->starts[1] = (LevelStart){true, here};

    if (level->script.path) {
        *plan = (MatchPlan){.level = level};
        seats_follow_level(plan->seats, 1, level);
        return true;
    }
    *plan = (MatchPlan){.level = level, .player = users_seat(level, here)};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (level->starts[player].given && player != plan->player) plan->seats[player].controller = CONTROLLER_NORMAL;
    seats_follow_level(plan->seats, 0, level);
    return true;
}

void editor_play(Editor *editor, App *app) {
    const Camera *camera = &editor->viewport.camera;
    const Terrain *terrain = &editor->file.document->contents.terrain;
    Tile here = {int_min((int32_t)camera->focus.x, terrain->width - 1),
                 int_min((int32_t)camera->focus.z, terrain->depth - 1)};
    tool_release(&editor->tool_state);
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
    if (editor->tool_state.gesture)
        tool_cancel(&editor->tool_state);
    else if (has_selection(&editor->file.document->contents))
        object_editor_deselect(&editor->tool_state.object_editor);
    else
        editor_menu_enter(editor, app);
}

static void widen(ToolState *tool_state, int by) {
    if (tool_state->tool == TOOL_RAMP)
        tool_state->ramp_width = int_clamp(tool_state->ramp_width + by, 1, RAMP_MAX_WIDTH);
    else
        tool_state->brush_size = int_clamp(tool_state->brush_size + by, 1, BRUSH_MAX_SIZE);
}

/* Turns the selection, or else what the next click will place. */
static void turn(Editor *editor) {
    ToolState *tool_state = &editor->tool_state;
    tool_release(tool_state);
    if (tool_state->tool != TOOL_SELECT) tool_state->turned = !tool_state->turned;
    object_editor_turn(&tool_state->object_editor);
    document_commit(editor->file.document);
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
        if (event->key == (int)tool_key(tool)) editor_select_tool(editor, tool);
    switch (key) {
    case KEY_ESCAPE: escape(editor, app); break;
    case KEY_F10: editor_menu_enter(editor, app); break;
    case KEY_F5: editor_play(editor, app); break;
    case KEY_DELETE:
    case KEY_BACKSPACE: editor_delete(editor); break;
    case KEY_HOME: camera_straighten(&editor->viewport.camera); break;
    case '[': widen(&editor->tool_state, -1); break;
    case ']': widen(&editor->tool_state, 1); break;
    case 'F': turn(editor); break;
    case 'M': editor_set_mirror(editor, (editor->tool_state.object_editor.mirror + 1) % MIRROR_COUNT); break;
    case 'R': editor->reach_view = (editor->reach_view + 1) % REACH_VIEW_COUNT; break;
    default: break;
    }
}
