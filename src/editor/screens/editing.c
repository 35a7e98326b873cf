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
    const Contents *contents = &editor->file.document->contents;
    const Terrain *terrain = &contents->terrain;
    Camera *camera = &editor->stage.camera;
    if (camera->distance <= FIRST_DISTANCE) return;
    Point at = {terrain->width * FIXED_HALF, terrain->depth * FIXED_HALF};
    for (const Thing *thing = contents->things; thing < contents->things + contents->thing_count; thing++)
        if (thing->kind == THING_START && thing->start.player == 1) at = thing->start.at;
    camera_look_at(camera, inland(at.x, terrain->width), inland(at.z, terrain->depth), FIRST_DISTANCE);
}

static bool open_editor(void *self, App *app, Diag *diag) {
    (void)diag;
    Editor *editor = self;
    bool first = !editor->hand.arranger.document;
    if (first) editor->hand = hand_make(editor->file.document, app->desc.rules);
    hand_take_rules(&editor->hand, app->desc.rules);
    editor_stage_open(&editor->stage, editor->file.document, app->painter, app->looks);
    if (first) look_at_first_start(editor);
    editor->eye = camera_eye(&editor->stage.camera);
    return true;
}

static void wait_for_return(void *self) {
    editor_stage_close(&((Editor *)self)->stage);
}

static void close_editor(void *self) {
    Editor *editor = self;
    /* With work unsaved it comes here only if the device has failed. */
    document_commit(editor->file.document);
    level_file_autosave(&editor->file, &(Diag){0});
    editor_stage_close(&editor->stage);
    level_file_close(&editor->file);
    arena_free(&editor->trial_arena);
}

static bool delays_quit(void *self) {
    Editor *editor = self;
    hand_release(&editor->hand);
    editor->quit_asked = level_file_is_unsaved(&editor->file);
    editor->autosave_due = 0;
    return editor->quit_asked;
}

static vec3s ground_under(const Editor *editor, float x, float y) {
    const Eye *eye = &editor->eye;
    vec3s ray = eye_ray(eye, x, glm_max(y, 0));
    HandGesture gesture = editor->hand.gesture;
    bool reshapes = gesture == GESTURE_PAINT || gesture == GESTURE_RAMP;
    return reshapes ? vector_step(eye->position, ray, (editor->gesture_level - eye->position.y) / ray.y)
                    : surface_cast(&editor->stage.surface, eye->position, ray);
}

static Point point_of(vec3s at) {
    const float furthest = 2 * MAX_MAP_SIDE;
    return (Point){(Fixed)(glm_clamp(at.x, -furthest, furthest) * FIXED_ONE),
                   (Fixed)(glm_clamp(at.z, -furthest, furthest) * FIXED_ONE)};
}

static void take_pointer(Editor *editor, const InputEvent *event) {
    Hand *hand = &editor->hand;
    steering_pointer(&editor->steering, &editor->stage.camera, event);
    if (event->kind == INPUT_WHEEL || event->button == BUTTON_MIDDLE) return;
    vec3s ground = ground_under(editor, event->x, event->y);
    if (hand->gesture) hand_drag(hand, point_of(ground));
    if (event->kind == INPUT_RELEASE && event->button == editor->held) {
        editor->region_is_new = hand_is_adding_region(hand);
        hand_release(hand);
    }
    if (event->kind != INPUT_PRESS || hand->gesture) return;
    editor->held = event->button;
    editor->gesture_level = ground.y;
    hand->slack = (Fixed)(FIXED_ONE * PICK_PIXELS / glm_max(eye_project(&editor->eye, ground).scale, 1));
    hand_press(hand, point_of(ground), event->button == BUTTON_RIGHT, event->shift);
}

static void tell_of_hitch(Editor *editor) {
    static const char *const TEXTS[HITCH_COUNT] = {
        [HITCH_OFF_MAP] = TR_LATER("That place is off the map."),
        [HITCH_NO_FOOTING] = TR_LATER("That needs open ground; a building needs it level and dry."),
        [HITCH_TAKEN] = TR_LATER("Something stands there already."),
        [HITCH_FULL] = TR_LATER("A level has no room for more of those."),
        [HITCH_NO_CLIFF] = TR_LATER("A ramp needs a free stretch of cliff. Raise some ground, and click on its edge."),
        [HITCH_LOWEST] = TR_LATER("The ground there is as low as it goes."),
        [HITCH_HIGHEST] = TR_LATER("The ground there is as high as it goes."),
    };
    if (editor->hand.hitch) editor_say(editor, TEXTS[editor->hand.hitch], true);
    editor->hand.hitch = HITCH_NONE;
}

static void take_key(Editor *editor, App *app, const InputEvent *event) {
    editor_take_key(editor, app, event);
    /* An undo may have changed the map's size under the next event. */
    if (editor->file.document->resized) editor_stage_follow(&editor->stage);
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
    steering_step(&editor->steering, &editor->stage.camera, world, &app->settings, seconds);
}

/* Once the typing has ended, however it did. */
static void finish_naming(Editor *editor, const Ui *ui) {
    if (editor->naming == NO_THING || ui->typing) return;
    if (!arranger_rename_region(&editor->hand.arranger, editor->naming, editor->region_name))
        editor_say(editor, TR_LATER("A region needs a name that no other has."), true);
    document_commit(editor->file.document);
    editor->naming = NO_THING;
}

static void autosave(Editor *editor, App *app) {
    if (editor->seconds < editor->autosave_due || editor->hand.gesture) return;
    editor->autosave_due = editor->seconds + AUTOSAVE_SECONDS;
    Diag diag = {0};
    bool failed_before = editor->autosave_failed;
    editor->autosave_failed = !level_file_autosave(&editor->file, &diag);
    if (editor->autosave_failed && !failed_before && app->desc.log) (void)fputs(diag.text, app->desc.log);
}

static void add_ghosts(Editor *editor, const Thing *thing) {
    const Arranger *arranger = &editor->hand.arranger;
    const UnitType *type = thing_type(thing, arranger->rules);
    if (!type || !thing_is_on(thing, editor->stage.surface.terrain)) return;
    Ghost *ghost = &editor->ghosts[editor->ghost_count++];
    *ghost = (Ghost){(int32_t)(type - arranger->rules->types), thing_member(thing, type, 0, 0),
                     .refused = arranger_judge(arranger, thing) != PLACING_FINE};
    if (type->footprint)
        ghost->blocked = ghost_on(editor->stage.surface.terrain, NULL, ghost->type, site_box(type, ghost->at)).blocked;
}

static void follow_pointer(Editor *editor, const Input *world, bool covered) {
    Hand *hand = &editor->hand;
    editor->pointer = point_of(ground_under(editor, world->pointer_x, world->pointer_y));
    editor->pointing = !covered && (hand->gesture || (world->pointer_inside && !world->pointer_on_ui));
    /* The camera may have moved under a pointer that has not. */
    if (hand->gesture) hand_drag(hand, editor->pointer);
    editor->ghost_count = 0;
    Thing thing;
    if (!editor->pointing || hand->gesture || !hand_thing(hand, editor->pointer, &thing)) return;
    for (int image = 0; image < mirror_image_count(hand->arranger.mirror); image++) {
        Thing copy = arranger_image(&hand->arranger, thing, image);
        add_ghosts(editor, &copy);
    }
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    Editor *editor = self;
    EditorStage *stage = &editor->stage;
    float seconds = (float)fmin(app->ui.seconds - editor->seconds, LONGEST_STEP_SECONDS);
    editor->seconds = app->ui.seconds;
    if (world->width && world->height) {
        stage->camera.width = world->width;
        stage->camera.height = world->height;
    }
    /* A panel may have changed the document since the last frame. */
    editor_stage_follow(stage);
    finish_naming(editor, &app->ui);
    if (covered) hand_release(&editor->hand);
    if (!covered && !editor->file.rescued) take_input(editor, app, world, seconds);
    editor->eye = camera_eye(&stage->camera);
    follow_pointer(editor, world, covered);
    tell_of_hitch(editor);
    stage->reach_size = editor->reach_view ? reach_size(app->desc.rules, editor->reach_view == REACH_VIEW_LARGE) : 0;
    editor_stage_follow(stage);
    editor_mark_ground(editor, &app->ui);
    const Minimap *minimap = &stage->minimap;
    app->ui.list.pictures[UI_IMAGE_MINIMAP] =
        (UiPicture){minimap->pixels, minimap->width, minimap->height, minimap->revision};
    if (editor->pointing && editor->hand.tool != TOOL_SELECT) app->wishes.cursor = CURSOR_CROSSHAIR;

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
    Scene scene = editor_stage_scene(&editor->stage, editor->seconds);
    scene.eye = &editor->eye;
    scene.ambience = &app->settings.ambience;
    scene.quality = renderer_quality(editor->stage.renderer, (Quality)app->settings.quality);
    scene.ghosts = editor->ghosts;
    scene.ghost_count = editor->ghost_count;
    scene.ui = &app->ui.list;
    return renderer_draw(editor->stage.renderer, &scene);
}

void editor_enter(App *app, LevelFile *file) {
    static const Screen SCREEN = {sizeof(Editor), declare, close_editor,    open_editor,
                                  advance,        draw,    wait_for_return, delays_quit};
    Editor *editor = app_enter(app, &SCREEN);
    editor->file = *file;
    editor->naming = NO_THING;
    *file = (LevelFile){0};
}
