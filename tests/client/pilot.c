#include "client/pilot.h"

#include "client/controls/input_share.h"
#include "ui/utf8.h"

#include <stdio.h>
#include <string.h>

static const char RULES[] =
    "[game]\nabout = Raze them.\nstart = camp\nsupply_cap = 100\nvital = building\n"
    "[resource gold]\nstart = 500\ncolour = #ffcc00\n"
    "[unit mine]\nhealth = 1\nfootprint = 2\nholds = 900 gold\nload = 10\nload_time = 1\ncrew = 3\n"
    "[unit camp]\nhealth = 900\nfootprint = 3\nsight = 16\ngives_supply = 16\nmakes = serf\naccepts = gold\n"
    "[unit serf]\ncost = 20 gold\ntime = 1\nsupply = 1\nhealth = 40\nspeed = 4\ngathers = gold\nrepairs = 10\n"
    "builds = hut, hall, tower, keep\n"
    "[unit mason]\nhealth = 40\nspeed = 4\nbuilds = hut, wall\n"
    "[unit wall]\ntime = 1\nhealth = 100\nfootprint = 5 1\n"
    "[unit hut]\ncost = 50 gold\ntime = 1\nhealth = 100\nfootprint = 2\ngives_supply = 10\n"
    "[unit hall]\ncost = 100 gold\ntime = 2\nhealth = 300\nfootprint = 3\nmakes = archer, knight, bows\n"
    "[unit tower]\ncost = 60 gold\ntime = 9\nhealth = 300\nfootprint = 2\nweapon = bow\n"
    "[unit keep]\ncost = 70 gold\ntime = 2\nrequires = camp, hall\nhealth = 300\nfootprint = 2\n"
    "[unit archer]\nabout = Shoots from afar.\ncost = 25 gold\ntime = 3\nsupply = 1\nhealth = 50\nspeed = 3\nweapon = "
    "bow\n"
    "[unit knight]\ncost = 400 gold\ntime = 4\nsupply = 2\nhealth = 60\nspeed = 2\nweapon = lance\n"
    "[unit witch]\nhealth = 50\nspeed = 3\nabilities = hex\n"
    "[unit dummy]\nhealth = 5000\nspeed = 1\n"
    "[weapon bow]\ndamage = 5\nrange = 5\nreload = 1\n"
    "[weapon lance]\ndamage = 9\nrange = 0.2\nreload = 1\n"
    "[ability hex]\ntrigger = cast\ncooldown = 9\nrange = 8\narea = 2\nwhom = enemies\ndamage = 5\n"
    "[upgrade bows]\ncost = 30 gold\ntime = 1\nrange = +1\n";

int pilot_enter(void **state) {
    Arena arena = {0};
    Pilot *pilot = ARENA_NEW(&arena, Pilot);
    pilot->arena = arena;
    *state = pilot;
    return 0;
}

int pilot_leave(void **state) {
    Pilot *pilot = *state;
    match_destroy(pilot->match);
    sounds_free(pilot->sounds);
    visuals_free(pilot->visuals);
    arena_free(&pilot->script_library.arena);
    Arena arena = pilot->arena;
    arena_free(&arena);
    return 0;
}

static void apply_request(void *self, const MatchRequest *request) {
    Pilot *pilot = self;
    match_request_apply(request, pilot->match, &pilot->answers);
    pilot->helper_units_came |= request->kind == REQUEST_HELPER_UNITS;
    if (request->kind != REQUEST_COMMAND) return;
    pilot->last = request->command;
    pilot->last.units = NULL;
    pilot->commands[pilot->command_count++ % MAX_RECORDED] = pilot->last;
}

/* The tests share its glyphs. */
static const Font *shared_font(void) {
    static const Font *font;
    if (!font) font = font_create(NULL);
    return font;
}

static void label_keys(Input *input) {
    for (int key = '!'; key <= '~'; key++) input->key_labels[key][0] = (char)key;
    for (int key = KEY_F1; key <= KEY_F12; key++)
        (void)snprintf(input->key_labels[key], KEY_LABEL_SIZE, "F%d", (key - KEY_F1 + 1) % 100);
}

Pilot *pilot_start(Pilot *pilot, const char *level) {
    Arena *arena = &pilot->arena;
    Diag diag = {0};
    const char *rules = pilot->rules_text ? pilot->rules_text : RULES;
    MatchDesc desc = {&pilot->level, .rules = &pilot->rules};
    memcpy(desc.seats, pilot->seats, sizeof desc.seats);
    if (level_parse(arena, "level", level, strlen(level), &pilot->level, &diag) &&
        rules_parse(arena, &(TextFile){"rules", rules, strlen(rules)}, 1, &pilot->rules, &diag)) {
        if (pilot->mission)
            pilot->level.script = (LevelScript){"m.lua", .source = {"m.lua", pilot->mission, strlen(pilot->mission)}};
        pilot->match = match_create(&desc, &diag);
    }
    if (!pilot->match) fail_msg("%s", diag.text);
    pilot->visuals = visuals_load(&pilot->rules, NULL, &diag);
    pilot->sounds = sounds_load(&pilot->rules, &(GameFolder){.own = MYRIAD_GAME_FOLDER}, &diag);
    pilot->view = match_make_view(pilot->match, arena);
    pilot->log = event_log_make(arena, &pilot->view);
    pilot->settings = settings_default();
    pilot->ui.list.font = shared_font();
    pilot->input = (Input){.width = 1024, .height = 768, .pointer_x = 500, .pointer_y = 100, .pointer_inside = true};
    label_keys(&pilot->input);
    pilot->answers = match_answers_make(arena, pilot->match);
    pilot->session = (Session){&pilot->ui,
                               &pilot->settings,
                               &pilot->console,
                               pilot->sounds,
                               &pilot->script_library.helpers,
                               .sink = {pilot, apply_request},
                               pilot->match,
                               pilot->visuals};
    session_begin(&pilot->session, arena, (CameraPlace){0}, (Bytes){0});
    match_view(pilot->match, pilot->spectator ? SPECTATOR : 1, &pilot->view);
    pilot_rebuild(pilot);
    return pilot;
}

void pilot_rebuild(Pilot *pilot) {
    pilot->match_ui = match_ui_create(&pilot->arena, &pilot->session);
    pilot->controls = pilot->match_ui->controls;
    pilot_frame(pilot);
}

void pilot_frame(Pilot *pilot) {
    Input world;
    PlayerEconomy economies[PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++) economies[player] = *match_economy(pilot->match, player);
    pilot->seconds += 1.0 / 60;
    input_share(&pilot->ui, &pilot->input, input_ui_scale(&pilot->input, pilot->settings.ui_scale_percent),
                pilot->seconds, &world);
    pilot->session.report =
        (RunnerReport){&pilot->view,
                       pilot->fresh,
                       .interpolation = 1,
                       .events = &pilot->log,
                       .winner = match_winner(pilot->match),
                       .economies = pilot->spectator ? economies : NULL,
                       .mission_log = match_mission_log(pilot->match),
                       .script_report = match_script_report(pilot->match),
                       .waypoints = &pilot->answers.waypoints,
                       .helper_units = pilot->helper_units_came ? &pilot->answers.helper_units : NULL};
    pilot->helper_units_came = false;
    match_ui_frame(pilot->match_ui, &world, false);
    ui_end(&pilot->ui);
    pilot->input.event_count = 0;
    pilot->fresh = false;
    event_log_clear(&pilot->log);
}

void pilot_play(Pilot *pilot, double seconds) {
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        match_step(pilot->match);
        match_view(pilot->match, pilot->spectator ? SPECTATOR : 1, &pilot->view);
        event_log_add(&pilot->log, &pilot->view);
        pilot->fresh = true;
        pilot->seconds += 1.0 / 60;
        pilot_frame(pilot);
    }
}

void pilot_send(Pilot *pilot, InputEvent event, vec2s pixel) {
    Input *input = &pilot->input;
    event.x = input->pointer_x = pixel.x;
    event.y = input->pointer_y = pixel.y;
    event.shift = input->shift;
    event.control = input->control;
    event.alt = input->alt;
    input->events[input->event_count++] = event;
}

void pilot_key(Pilot *pilot, int key) {
    pilot_send(pilot, (InputEvent){INPUT_KEY, .key = key}, (vec2s){{pilot->input.pointer_x, pilot->input.pointer_y}});
    pilot_frame(pilot);
}

void pilot_hover(Pilot *pilot, vec2s pixel) {
    pilot_send(pilot, (InputEvent){.kind = INPUT_MOTION}, pixel);
    pilot_frame(pilot);
}

void pilot_drag(Pilot *pilot, Button button, vec2s from, vec2s to) {
    pilot_send(pilot, (InputEvent){INPUT_PRESS, .button = button}, from);
    pilot_hover(pilot, from);
    pilot_hover(pilot, to);
    pilot_send(pilot, (InputEvent){INPUT_RELEASE, .button = button}, to);
    pilot_frame(pilot);
    pilot_frame(pilot);
}

void pilot_click(Pilot *pilot, Button button, vec2s pixel) {
    pilot_drag(pilot, button, pixel, pixel);
}

void pilot_select(Pilot *pilot, const char *type) {
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 1, type));
    assert_true(pilot_selected(pilot, type) > 0);
}

static vec2s pixel_of(const Pilot *pilot, vec3s at) {
    ScreenPoint point = eye_project(&pilot->match_ui->picker.eye, at);
    return (vec2s){{point.x, point.y}};
}

vec2s pilot_ground(const Pilot *pilot, float x, float z) {
    return pixel_of(pilot, vector(x, surface_height(&pilot->match_ui->surface, x, z), z));
}

static int32_t type_of(const Pilot *pilot, const char *name) {
    int32_t type = rules_find_type(&pilot->rules, name);
    assert_true(type >= 0);
    return type;
}

int32_t pilot_row(const Pilot *pilot, int player, const char *type) {
    const ViewUnits *units = &pilot->view.units;
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == player && units->type[row] == type_of(pilot, type)) return row;
    return -1;
}

vec2s pilot_unit(const Pilot *pilot, int player, const char *type) {
    int32_t row = pilot_row(pilot, player, type);
    assert_true(row >= 0);
    return pixel_of(pilot, vector_raised(surface_at(&pilot->match_ui->surface, pilot->view.units.at[row]), 0.3F));
}

static vec2s centre_of(Rect rect) {
    return (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}};
}

/* Whether the letters from that quad on spell the text, but for its spaces. */
static bool spells(const DrawList *list, int at, const char *text) {
    while (*text) {
        uint32_t character = utf8_next(&text);
        const Glyph *glyph = font_glyph(list->font, character);
        if (character == ' ') continue;
        while (at < list->count && list->quads[at].image != UI_IMAGE_FONT) at++;
        if (at == list->count) return false;
        Rect source = list->quads[at++].source;
        if ((int)source.x != glyph->x || (int)source.y != glyph->y) return false;
    }
    return true;
}

/* The index of the quad with the text's first letter, or -1. */
static int find_text(const DrawList *list, const char *text) {
    int first = list->count - 1;
    while (first >= 0 && (list->quads[first].image != UI_IMAGE_FONT || !spells(list, first, text))) first--;
    return first;
}

bool pilot_reads(const Pilot *pilot, const char *text) {
    return find_text(&pilot->ui.list, text) >= 0;
}

vec2s pilot_text(const Pilot *pilot, const char *text) {
    int first = find_text(&pilot->ui.list, text);
    if (first < 0) fail_msg("`%s` is not on the screen", text);
    return centre_of(pilot->ui.list.quads[int_max(first, 0)].rect);
}

/* With no `source`, any part of the image. */
static Rect find_image(const DrawList *list, UiImage image, const Rect *source) {
    for (int i = list->count - 1; i >= 0; i--) {
        const UiQuad *quad = &list->quads[i];
        if (quad->image == image && (!source || (quad->source.x == source->x && quad->source.y == source->y)))
            return quad->rect;
    }
    fail_msg("the picture is not on the screen");
    return (Rect){0};
}

vec2s pilot_portrait(const Pilot *pilot, const char *type) {
    static DrawList sample;
    const Colour white = COLOUR(0xffffff);
    sample.count = 0;
    portrait_draw(&sample, pilot->match_ui->hud.portraits, type_of(pilot, type), (Rect){0, 0, 9, 9}, white, white);
    return centre_of(find_image(&pilot->ui.list, UI_IMAGE_ICONS, &sample.quads[0].source));
}

vec2s pilot_widget(const Pilot *pilot, const char *name, int index) {
    const Ui *ui = &pilot->ui;
    for (int i = 0; i < ui->region_count; i++)
        if (ui->regions[i].id == ui_id(ui, name, index)) return centre_of(ui->regions[i].pixels);
    fail_msg("`%s` %d is not on the screen", name, index);
    return (vec2s){0};
}

Rect pilot_minimap(const Pilot *pilot) {
    return find_image(&pilot->ui.list, UI_IMAGE_MINIMAP, NULL);
}

int32_t pilot_owns(const Pilot *pilot, const char *type) {
    return pilot->controls->control_groups.type_counts[type_of(pilot, type)];
}

int32_t pilot_selected(const Pilot *pilot, const char *type) {
    return pilot->controls->selection.types[type_of(pilot, type)].count;
}

int32_t pilot_ordered(const Pilot *pilot, const char *type, Order order) {
    const ViewUnits *units = &pilot->view.units;
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++)
        count += units->player[row] == 1 && units->type[row] == type_of(pilot, type) && units->order[row] == order;
    return count;
}

void assert_near(Point point, float x, float z, float reach) {
    assert_float_equal(fixed_to_float(point.x), x, reach);
    assert_float_equal(fixed_to_float(point.z), z, reach);
}

void assert_looks_at(const Pilot *pilot, float x, float z, float reach) {
    assert_float_equal(pilot->match_ui->camera.focus.x, x, reach);
    assert_float_equal(pilot->match_ui->camera.focus.z, z, reach);
}
