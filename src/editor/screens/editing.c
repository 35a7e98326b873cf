/* The editor's frame: input to the hand and the camera, then the stage, the markings and the panels. */
#include "editor/screens/editing.h"

#include "client/controls/placement.h"
#include "view/site.h"

#define AUTOSAVE_SECONDS 5.0
#define LONGEST_STEP_SECONDS 0.25
#define PICK_PIXELS 7.0F
/* From further off, units are only icons. */
#define FIRST_DISTANCE 110.0F

/* Toward a place, but not so near the map's edge that half of the screen is sea. */
static float inland(Fixed place, int32_t side) {
    float margin = fminf(FIRST_DISTANCE / 3, (float)side / 2);
    return glm_clamp(fixed_to_float(place), margin, (float)side - margin);
}

static void look_at_first_start(Editor *editor) {
    const LevelContents *contents = &editor->file.document->contents;
    const Terrain *terrain = &contents->terrain;
    Camera *camera = &editor->editor_view.camera;
    if (camera->distance <= FIRST_DISTANCE) return;
    Point at = {terrain->width * FIXED_HALF, terrain->depth * FIXED_HALF};
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_START && object->start.player == 1) at = object->start.at;
    camera_look_at(camera, inland(at.x, terrain->width), inland(at.z, terrain->depth), FIRST_DISTANCE);
}

static bool open_editor(void *self, App *app, Diag *diag) {
    (void)diag;
    Editor *editor = self;
    bool first = !editor->tools.object_editor.document;
    if (first) editor->tools = tools_make(editor->file.document, app->desc.rules);
    tools_take_rules(&editor->tools, app->desc.rules);
    editor_view_open(&editor->editor_view, editor->file.document, app->painter, app->visuals);
    if (first) look_at_first_start(editor);
    editor->eye = camera_eye(&editor->editor_view.camera);
    return true;
}

static void wait_for_return(void *self) {
    editor_view_close(&((Editor *)self)->editor_view);
}

static void close_editor(void *self) {
    Editor *editor = self;
    /* With work unsaved it comes here only if the device has failed. */
    document_commit(editor->file.document);
    level_file_autosave(&editor->file, &(Diag){0});
    editor_view_close(&editor->editor_view);
    level_file_close(&editor->file);
    arena_free(&editor->playtest_arena);
}

static bool delays_quit(void *self) {
    Editor *editor = self;
    tools_release(&editor->tools);
    editor->quit_asked = level_file_is_unsaved(&editor->file);
    editor->autosave_due = 0;
    return editor->quit_asked;
}

static vec3s ground_under(const Editor *editor, float x, float y) {
    const Eye *eye = &editor->eye;
    vec3s ray = eye_ray(eye, x, glm_max(y, 0));
    ToolGesture gesture = editor->tools.gesture;
    bool reshapes = gesture == GESTURE_PAINT || gesture == GESTURE_RAMP;
    return reshapes ? vector_step(eye->position, ray, (editor->gesture_level - eye->position.y) / ray.y)
                    : surface_cast(&editor->editor_view.surface, eye->position, ray);
}

static Point point_of(vec3s at) {
    const float furthest = 2 * MAX_MAP_SIDE;
    return (Point){(Fixed)(glm_clamp(at.x, -furthest, furthest) * FIXED_ONE),
                   (Fixed)(glm_clamp(at.z, -furthest, furthest) * FIXED_ONE)};
}

static void take_pointer(Editor *editor, const InputEvent *event) {
    ToolState *tools = &editor->tools;
    camera_controls_pointer(&editor->camera_controls, &editor->editor_view.camera, event);
    if (event->kind == INPUT_WHEEL || event->button == BUTTON_MIDDLE) return;
    vec3s ground = ground_under(editor, event->x, event->y);
    if (tools->gesture) tools_drag(tools, point_of(ground));
    if (event->kind == INPUT_RELEASE && event->button == editor->held) {
        editor->region_is_new = tools_is_adding_region(tools);
        tools_release(tools);
    }
    if (event->kind != INPUT_PRESS || tools->gesture) return;
    editor->held = event->button;
    editor->gesture_level = ground.y;
    tools->slack = (Fixed)(FIXED_ONE * PICK_PIXELS / glm_max(eye_project(&editor->eye, ground).scale, 1));
    tools_press(tools, point_of(ground), event->button == BUTTON_RIGHT, event->shift);
}

static void tell_of_tool_error(Editor *editor) {
    static const char *const TEXTS[TOOL_ERROR_COUNT] = {
        [TOOL_ERROR_OFF_MAP] = TR_LATER("That place is off the map."),
        [TOOL_ERROR_NO_FOOTING] = TR_LATER("That needs open ground; a building needs it level and dry."),
        [TOOL_ERROR_TAKEN] = TR_LATER("Something stands there already."),
        [TOOL_ERROR_FULL] = TR_LATER("A level has no room for more of those."),
        [TOOL_ERROR_NO_CLIFF] =
            TR_LATER("A ramp needs a free stretch of cliff. Raise some ground, and click on its edge."),
        [TOOL_ERROR_LOWEST] = TR_LATER("The ground there is as low as it goes."),
        [TOOL_ERROR_HIGHEST] = TR_LATER("The ground there is as high as it goes."),
    };
    if (editor->tools.tool_error) editor_say(editor, TEXTS[editor->tools.tool_error], true);
    editor->tools.tool_error = TOOL_ERROR_NONE;
}

static void take_key(Editor *editor, App *app, const InputEvent *event) {
    editor_take_key(editor, app, event);
    /* An undo may have changed the map's size under the next event. */
    if (editor->file.document->resized) editor_view_follow(&editor->editor_view);
}

static void take_input(Editor *editor, App *app, const Input *world, float seconds) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == INPUT_KEY)
            take_key(editor, app, event);
        else
            take_pointer(editor, event);
    }
    /* The world's share has no repeats. */
    for (const InputEvent *event = app->input->events; event < app->input->events + app->input->event_count; event++)
        if (event->kind == INPUT_KEY_REPEAT && !app->ui.has_keys) take_key(editor, app, event);
    camera_controls_step(&editor->camera_controls, &editor->editor_view.camera, world, &app->settings, seconds);
}

/* Once the typing has ended, however it did. */
static void finish_naming(Editor *editor, const Ui *ui) {
    if (editor->naming == NO_OBJECT || ui->typing) return;
    if (!object_editor_rename_region(&editor->tools.object_editor, editor->naming, editor->region_name))
        editor_say(editor, TR_LATER("A region needs a name that no other has."), true);
    document_commit(editor->file.document);
    editor->naming = NO_OBJECT;
}

static void autosave(Editor *editor, App *app) {
    if (editor->seconds < editor->autosave_due || editor->tools.gesture) return;
    editor->autosave_due = editor->seconds + AUTOSAVE_SECONDS;
    Diag diag = {0};
    bool failed_before = editor->autosave_failed;
    editor->autosave_failed = !level_file_autosave(&editor->file, &diag);
    if (editor->autosave_failed && !failed_before && app->desc.log) (void)fputs(diag.text, app->desc.log);
}

static void add_ghosts(Editor *editor, const LevelObject *object) {
    const ObjectEditor *object_editor = &editor->tools.object_editor;
    const UnitType *type = object_type(object, object_editor->rules);
    if (!type || !object_is_on(object, editor->editor_view.surface.terrain)) return;
    Ghost *ghost = &editor->ghosts[editor->ghost_count++];
    *ghost = (Ghost){(int32_t)(type - object_editor->rules->types), object_member(object, type, 0, 0),
                     .refused = object_editor_judge(object_editor, object) != PLACING_FINE};
    if (type->footprint)
        ghost->blocked =
            ghost_on(editor->editor_view.surface.terrain, NULL, ghost->type, site_box(type, ghost->at)).blocked;
}

static void follow_pointer(Editor *editor, const Input *world, bool covered) {
    ToolState *tools = &editor->tools;
    editor->pointer = point_of(ground_under(editor, world->pointer_x, world->pointer_y));
    editor->pointing = !covered && (tools->gesture || (world->pointer_inside && !world->pointer_on_ui));
    /* The camera may have moved under a pointer that has not. */
    if (tools->gesture) tools_drag(tools, editor->pointer);
    editor->ghost_count = 0;
    LevelObject object;
    if (!editor->pointing || tools->gesture || !tools_object(tools, editor->pointer, &object)) return;
    for (int image = 0; image < mirror_image_count(tools->object_editor.mirror); image++) {
        LevelObject copy = object_editor_image(&tools->object_editor, object, image);
        add_ghosts(editor, &copy);
    }
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    Editor *editor = self;
    EditorView *editor_view = &editor->editor_view;
    float seconds = (float)fmin(app->ui.seconds - editor->seconds, LONGEST_STEP_SECONDS);
    editor->seconds = app->ui.seconds;
    if (world->width && world->height) {
        editor_view->camera.width = world->width;
        editor_view->camera.height = world->height;
    }
    /* A panel may have changed the document since the last frame. */
    editor_view_follow(editor_view);
    finish_naming(editor, &app->ui);
    if (covered) tools_release(&editor->tools);
    if (!covered && !editor->file.rescued) take_input(editor, app, world, seconds);
    editor->eye = camera_eye(&editor_view->camera);
    follow_pointer(editor, world, covered);
    tell_of_tool_error(editor);
    editor_view->reach_size =
        editor->reach_view ? reach_size(app->desc.rules, editor->reach_view == REACH_VIEW_LARGE) : 0;
    editor_view_follow(editor_view);
    editor_mark_ground(editor, &app->ui);
    const Minimap *minimap = &editor_view->minimap;
    app->ui.list.pictures[UI_IMAGE_MINIMAP] =
        (UiPicture){minimap->pixels, minimap->width, minimap->height, minimap->revision};
    if (editor->pointing && editor->tools.tool != TOOL_SELECT) app->requests.cursor = CURSOR_CROSSHAIR;

    autosave(editor, app);
    if (editor->file.rescued && !covered) editor_offer_rescue(editor, app);
    if (editor->quit_asked && !editor->asking) editor_depart(editor, app, DEPARTURE_QUIT);
    editor->quit_asked = false;
}

static void declare(void *self, App *app) {
    editor_declare_panels(self, app);
}

static bool draw(void *self, App *app) {
    Editor *editor = self;
    /* The surface no longer fits the terrain. The next frame has both anew. */
    if (editor->file.document->resized) return false;
    Scene scene = editor_view_scene(&editor->editor_view, editor->seconds);
    scene.eye = &editor->eye;
    scene.lighting = &app->settings.lighting;
    scene.quality = renderer_quality(editor->editor_view.renderer, (Quality)app->settings.quality);
    scene.ghosts = editor->ghosts;
    scene.ghost_count = editor->ghost_count;
    scene.ui = &app->ui.list;
    return renderer_draw(editor->editor_view.renderer, &scene);
}

void editor_enter(App *app, LevelFile *file) {
    static const Screen SCREEN = {sizeof(Editor), declare, close_editor,    open_editor,
                                  advance,        draw,    wait_for_return, delays_quit};
    Editor *editor = app_enter(app, &SCREEN);
    editor->file = *file;
    editor->naming = NO_OBJECT;
    *file = (LevelFile){0};
}
