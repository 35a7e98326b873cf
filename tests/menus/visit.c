#include "menus/visit.h"

#include "os/clock.h"
#include "os/file.h"
#include "project/game.h"

#define LEVEL "MYRIAD_LEVEL 1\nsize 96 64\n"

static void write_game(void) {
    /* The default game's own manifest names a level that is left out here. */
    if (!file_exists("game/myriad.game")) scratch_write("game/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("game/levels/pair.level", LEVEL "start 1 16 16\nstart 2 80 48\n");
    scratch_write("game/levels/trio.level", LEVEL "start 1 16 16\nstart 2 80 48\nstart 3 16 48\nteam 2 3\nteam 3 3\n");
    scratch_write("game/levels/stand.level",
                  LEVEL "title Last stand\nspawn 1 trooper 10 10 4 8\nspawn 2 worker 14.5 13\n");
    scratch_write("game/languages/xx.po", "msgid \"Done\"\nmsgstr \"Finito\"\n");
}

Visit *visit_begin(Arena *arena) {
    return visit_begin_drawing(arena, NULL);
}

Visit *visit_begin_drawing(Arena *arena, Gpu *gpu) {
    static const char *const LEFT_OUT[] = {"levels", "languages", "scripts", "menu.level"};
    static const GameFolder GAME = {"game", MYRIAD_SOURCE_DIR "/game", LEFT_OUT, .left_out_count = COUNT_OF(LEFT_OUT)};
    write_game();
    Rules *rules = ARENA_NEW(arena, Rules);
    assert_true(game_load_rules(arena, &GAME, rules, &(Diag){0}));
    Visit *visit = ARENA_NEW(arena, Visit);
    visit->input.width = gpu ? 160 : 1024;
    visit->input.height = gpu ? 120 : 768;
    for (int key = KEY_SPACE; key < KEY_ESCAPE; key++) visit->input.key_labels[key][0] = (char)key;
    visit->app = app_create(&(AppDesc){&GAME, rules, .gpu = gpu, .settings_path = "settings.txt"});
    app_enter(visit->app, &MAIN_MENU_SCREEN);
    visit_settle(visit);
    return visit;
}

void visit_end(Visit *visit) {
    Diag diag = {0};
    app_destroy(visit->app, &diag);
    assert_string_equal(diag.text, "");
}

void visit_settle(Visit *visit) {
    for (int frame = 0; frame < 3; frame++) {
        visit->seconds += 0.1;
        app_frame(visit->app, &visit->input, visit->seconds);
        visit->input.event_count = 0;
    }
}

void visit_pass(Visit *visit, double seconds) {
    enum { FRAMES = 4 };
    for (int frame = 0; frame < FRAMES; frame++) {
        visit->seconds += seconds / FRAMES;
        app_frame(visit->app, &visit->input, visit->seconds);
    }
}

void visit_key(Visit *visit, Key key) {
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_KEY, .key = (int)key};
    visit_settle(visit);
}

static const UiRegion *find_region(const Ui *ui, UiId id) {
    for (int i = 0; i < ui->region_count; i++)
        if (ui->regions[i].id == id) return &ui->regions[i];
    return NULL;
}

void visit_pick(Visit *visit, const char *scope, int scope_index, const char *name, int index) {
    Ui *ui = &visit->app->ui;
    if (scope) ui_enter(ui, scope, scope_index);
    const UiRegion *region = find_region(ui, ui_id(ui, name, index));
    ui_leave(ui, UI_NOBODY);
    if (!region) {
        fail_msg("`%s` %d is not on the screen", name, index);
        return;
    }
    Input *input = &visit->input;
    input->pointer_x = region->pixels.x + region->pixels.width / 2;
    input->pointer_y = region->pixels.y + region->pixels.height / 2;
    input->events[input->event_count++] =
        (InputEvent){INPUT_PRESS, .x = input->pointer_x, .y = input->pointer_y, .double_click = visit->double_clicks};
    input->events[input->event_count++] = (InputEvent){INPUT_RELEASE, .x = input->pointer_x, .y = input->pointer_y};
    visit_settle(visit);
}

void visit_click(Visit *visit, const char *label) {
    visit_pick(visit, NULL, 0, label, 0);
}

bool visit_has_widget(const Visit *visit, const char *name, int index) {
    return find_region(&visit->app->ui, ui_id(&visit->app->ui, name, index)) != NULL;
}

bool visit_shows(const Visit *visit, const char *menu) {
    return visit_has_widget(visit, menu, UI_MODAL_INDEX);
}

void visit_await_widget(Visit *visit, const char *name, int index) {
    for (int tries = 0; tries < 6000 && !visit_has_widget(visit, name, index); tries++) {
        clock_sleep_ns(10 * NS_PER_MS);
        visit_settle(visit);
    }
    if (!visit_has_widget(visit, name, index)) fail_msg("`%s` never came", name);
}

void visit_await(Visit *visit, const char *menu) {
    visit_await_widget(visit, menu, UI_MODAL_INDEX);
}

const MatchScreen *visit_match(const Visit *visit) {
    assert_int_equal(visit->app->stack[0].screen->size, sizeof(MatchScreen));
    return visit->app->stack[0].state;
}
