/* The editor's frame: input goes to the tool and the camera, and then come the viewport, the overlays and the panels.
 */
#include "editor/screens/editor_screen.h"

#include "client/controls/placement.h"
#include "view/site.h"

#define AUTOSAVE_SECONDS 5.0
#define LONGEST_STEP_SECONDS 0.25
#define PICK_PIXELS 7.0F
/* From further off, units are only icons. */
#define FIRST_DISTANCE 110.0F

/* Moves a coordinate in from the map's edge, so that half of the screen is not sea. */
static float inland(Fixed place, int32_t side) {
    float margin = fminf(FIRST_DISTANCE / 3, (float)side / 2);
    return glm_clamp(fixed_to_float(place), margin, (float)side - margin);
}

static void look_at_first_start(Editor *editor) {
    const LevelContents *contents = &editor->file.document->contents;
    const Terrain *terrain = &contents->terrain;
    Camera *camera = &editor->viewport.camera;
    if (camera->distance <= FIRST_DISTANCE) return;
    Point at = {terrain->width * FIXED_HALF, terrain->depth * FIXED_HALF};
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_START && object->start.player == 1) at = object->start.at;
    camera_look_at(camera, inland(at.x, terrain->width), inland(at.z, terrain->depth), FIRST_DISTANCE);
}

static bool open_editor(void *self, App *app, Diag *diag) {
    (void)diag;
    Editor *editor = self;
    bool first = !editor->tool_state.object_editor.document;
    if (first) editor->tool_state = tool_state_make(editor->file.document, app->desc.rules);
    tool_set_rules(&editor->tool_state, app->desc.rules);
    viewport_open(&editor->viewport, editor->file.document, app->painter, app->visuals);
    if (first) look_at_first_start(editor);
    editor->eye = camera_eye(&editor->viewport.camera);
    return true;
}

static void wait_for_return(void *self) {
    viewport_close(&((Editor *)self)->viewport);
}

static void close_editor(void *self) {
    Editor *editor = self;
    /* The editor closes with unsaved work only if the graphics device has failed. */
    document_commit(editor->file.document);
    level_file_autosave(&editor->file, &(Diag){0});
    viewport_close(&editor->viewport);
    level_file_close(&editor->file);
    arena_free(&editor->playtest_arena);
}

static bool delays_quit(void *self) {
    Editor *editor = self;
    tool_release(&editor->tool_state);
    editor->quit_asked = level_file_is_unsaved(&editor->file);
    editor->autosave_due = 0;
    return editor->quit_asked;
}

static vec3s ground_under(const Editor *editor, float x, float y) {
    const Eye *eye = &editor->eye;
    vec3s ray = eye_ray(eye, x, glm_max(y, 0));
    ToolGesture gesture = editor->tool_state.gesture;
    bool reshapes = gesture == GESTURE_PAINT || gesture == GESTURE_RAMP;
    return reshapes ? vector_step(eye->position, ray, (editor->gesture_level - eye->position.y) / ray.y)
                    : surface_cast(&editor->viewport.surface, eye->position, ray);
}

static Point point_of(vec3s at) {
    const float furthest = 2 * MAX_MAP_SIDE;
    return (Point){(Fixed)(glm_clamp(at.x, -furthest, furthest) * FIXED_ONE),
                   (Fixed)(glm_clamp(at.z, -furthest, furthest) * FIXED_ONE)};
}

static void take_pointer(Editor *editor, const InputEvent *event) {
    ToolState *tool_state = &editor->tool_state;
    camera_controls_pointer(&editor->camera_controls, &editor->viewport.camera, event);
    if (event->kind == INPUT_WHEEL || event->button == BUTTON_MIDDLE) return;
    vec3s ground = ground_under(editor, event->x, event->y);
    if (tool_state->gesture) tool_drag(tool_state, point_of(ground));
    if (event->kind == INPUT_RELEASE && event->button == editor->held) {
        editor->region_is_new = tool_is_adding_region(tool_state);
        tool_release(tool_state);
    }
    if (event->kind != INPUT_PRESS || tool_state->gesture) return;
    editor->held = event->button;
    editor->gesture_level = ground.y;
    tool_state->slack = (Fixed)(FIXED_ONE * PICK_PIXELS / glm_max(eye_project(&editor->eye, ground).scale, 1));
    tool_press(tool_state, point_of(ground), event->button == BUTTON_RIGHT, event->shift);
}

static void show_tool_error(Editor *editor) {
    static const char *const TEXTS[EDIT_ERROR_COUNT] = {
        [EDIT_ERROR_OFF_MAP] = TR_LATER("That place is off the map."),
        [EDIT_ERROR_NO_FOOTING] = TR_LATER("That needs open ground; a building needs it level and dry."),
        [EDIT_ERROR_TAKEN] = TR_LATER("Something stands there already."),
        [EDIT_ERROR_FULL] = TR_LATER("A level has no room for more of those."),
        [EDIT_ERROR_NO_CLIFF] =
            TR_LATER("A ramp needs a free stretch of cliff. Raise some ground, and click on its edge."),
        [EDIT_ERROR_LOWEST] = TR_LATER("The ground there is as low as it goes."),
        [EDIT_ERROR_HIGHEST] = TR_LATER("The ground there is as high as it goes."),
    };
    if (editor->tool_state.error) editor_show_status(editor, TEXTS[editor->tool_state.error], true);
    editor->tool_state.error = EDIT_OK;
}

static void take_key(Editor *editor, App *app, const InputEvent *event) {
    editor_take_key(editor, app, event);
    /* An undo may have changed the map's size under the next event. */
    if (editor->file.document->resized) viewport_update(&editor->viewport);
}

static void take_input(Editor *editor, App *app, const Input *world, float seconds) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == INPUT_KEY)
            take_key(editor, app, event);
        else
            take_pointer(editor, event);
    }
    /* The input that the UI leaves to the world has no key repeats. */
    for (const InputEvent *event = app->input->events; event < app->input->events + app->input->event_count; event++)
        if (event->kind == INPUT_KEY_REPEAT && !app->ui.has_keys) take_key(editor, app, event);
    camera_controls_step(&editor->camera_controls, &editor->viewport.camera, world, &app->settings, seconds);
}

/* Renames the region once the typing has ended, however it did. */
static void finish_naming(Editor *editor, const Ui *ui) {
    if (editor->naming == NO_OBJECT || ui->typing) return;
    if (!object_editor_rename_region(&editor->tool_state.object_editor, editor->naming, editor->region_name))
        editor_show_status(editor, TR_LATER("A region needs a name that no other has."), true);
    document_commit(editor->file.document);
    editor->naming = NO_OBJECT;
}

static void autosave(Editor *editor, App *app) {
    if (editor->seconds < editor->autosave_due || editor->tool_state.gesture) return;
    editor->autosave_due = editor->seconds + AUTOSAVE_SECONDS;
    Diag diag = {0};
    bool failed_before = editor->autosave_failed;
    editor->autosave_failed = !level_file_autosave(&editor->file, &diag);
    if (editor->autosave_failed && !failed_before && app->desc.log) (void)fputs(diag.text, app->desc.log);
}

static void add_ghosts(Editor *editor, const LevelObject *object) {
    const ObjectEditor *object_editor = &editor->tool_state.object_editor;
    const UnitType *type = object_type(object, object_editor->rules);
    if (!type || !object_is_on(object, editor->viewport.surface.terrain)) return;
    Ghost *ghost = &editor->ghosts[editor->ghost_count++];
    *ghost = (Ghost){(int32_t)(type - object_editor->rules->types), .at = object_member(object, type, 0, 0)};
    if (type->footprint)
        *ghost = ghost_on(editor->viewport.surface.terrain, NULL, object_editor->rules, ghost->type,
                          site_box(type, ghost->at, object_is_turned(object)));
    ghost->refused = object_editor_check_place(object_editor, object) != EDIT_OK;
}

static void follow_pointer(Editor *editor, const Input *world, bool covered) {
    ToolState *tool_state = &editor->tool_state;
    editor->pointer = point_of(ground_under(editor, world->pointer_x, world->pointer_y));
    editor->pointing = !covered && (tool_state->gesture || (world->pointer_inside && !world->pointer_on_ui));
    /* The camera may have moved under a pointer that has not. */
    if (tool_state->gesture) tool_drag(tool_state, editor->pointer);
    editor->ghost_count = 0;
    LevelObject object;
    if (!editor->pointing || tool_state->gesture || !tool_object(tool_state, editor->pointer, &object)) return;
    for (int image = 0; image < mirror_image_count(tool_state->object_editor.mirror); image++) {
        LevelObject copy = object_editor_image(&tool_state->object_editor, object, image);
        add_ghosts(editor, &copy);
    }
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    Editor *editor = self;
    EditorViewport *viewport = &editor->viewport;
    float seconds = (float)fmin(app->ui.seconds - editor->seconds, LONGEST_STEP_SECONDS);
    editor->seconds = app->ui.seconds;
    if (world->width && world->height) {
        viewport->camera.width = world->width;
        viewport->camera.height = world->height;
    }
    /* A panel may have changed the document since the last frame. */
    viewport_update(viewport);
    finish_naming(editor, &app->ui);
    if (covered) tool_release(&editor->tool_state);
    if (!covered && !editor->file.recovered) take_input(editor, app, world, seconds);
    editor->eye = camera_eye(&viewport->camera);
    follow_pointer(editor, world, covered);
    show_tool_error(editor);
    if (!reach_movement(app->desc.rules, editor->reach_class)) editor->reach_class = 0;
    viewport->reach_layer =
        editor->reach_view ? reach_layer(app->desc.rules, editor->reach_class, editor->reach_view == REACH_VIEW_LARGE)
                           : 0;
    viewport_update(viewport);
    editor_draw_overlays(editor, &app->ui);
    const Minimap *minimap = &viewport->minimap;
    app->ui.list.pictures[UI_IMAGE_MINIMAP] =
        (UiPicture){minimap->pixels, minimap->width, minimap->height, minimap->revision};
    if (editor->pointing && editor->tool_state.tool != TOOL_SELECT) app->requests.cursor = CURSOR_CROSSHAIR;

    autosave(editor, app);
    if (editor->file.recovered && !covered) editor_offer_recovery(editor, app);
    if (editor->quit_asked && !editor->asking) editor_exit(editor, app, EDITOR_QUIT);
    editor->quit_asked = false;
}

static void declare(void *self, App *app) {
    editor_declare_panels(self, app);
}

static bool draw(void *self, App *app) {
    Editor *editor = self;
    /* The surface no longer fits the terrain. The next frame has both anew. */
    if (editor->file.document->resized) return false;
    Scene scene = viewport_scene(&editor->viewport, editor->seconds);
    scene.eye = &editor->eye;
    scene.lighting = &app->settings.lighting;
    scene.quality = renderer_quality(editor->viewport.renderer, (Quality)app->settings.quality);
    scene.ghosts = editor->ghosts;
    scene.ghost_count = editor->ghost_count;
    scene.ui = &app->ui.list;
    return renderer_draw(editor->viewport.renderer, &scene);
}

void editor_enter(App *app, LevelFile *file) {
    static const Screen SCREEN = {sizeof(Editor), declare, close_editor,    open_editor,
                                  advance,        draw,    wait_for_return, delays_quit};
    Editor *editor = app_enter(app, &SCREEN);
    editor->file = *file;
    editor->naming = NO_OBJECT;
    *file = (LevelFile){0};
}
