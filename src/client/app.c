#include "client/app.h"

#include "client/controls/input_share.h"
#include "client/files/save_folder.h"
#include "client/screens/dialog.h"

#include <assert.h>
#include <math.h>
#include <string.h>

SettingsFile app_settings_file(Arena *arena, const GameFolder *game, const Rules *rules, const char *shared) {
    if (!shared) return (SettingsFile){0};
    const char *name = save_folder_game_name(arena, game, rules);
    return (SettingsFile){arena_format(arena, "%s/games/%s.txt", path_folder(arena, shared), name), .shared = shared};
}

/* Each game has its own settings, saves and replays. */
static void open_players_files(App *app) {
    Arena *arena = &app->arena;
    AppDesc *desc = &app->desc;
    const char *name = save_folder_game_name(arena, desc->game, desc->rules);
    if (desc->save_folder) desc->save_folder = arena_format(arena, "%s%s", desc->save_folder, path_extension(name));
    app->settings_file = app_settings_file(arena, desc->game, desc->rules, desc->settings_path);
    app->settings = settings_file_load(&app->settings_file, &app->errors);
}

/* An error goes to the console, since a notice would interrupt each letter of a name. */
static void save_settings(App *app) {
    Diag errors = {0};
    if (!settings_file_save(&app->settings_file, &app->settings, &errors))
        console_set_errors(&app->console, TOPIC_FILES, &errors);
}

App *app_create(const AppDesc *desc) {
    App *app = ARENA_NEW_OWNER(App);
    app->desc = *desc;
    open_players_files(app);
    app->catalogue = catalogue_load(&app->arena, desc->game, &app->errors);
    const char *own_folder = desc->settings_path ? path_folder(&app->arena, desc->settings_path) : NULL;
    if (own_folder) app->own_helpers = path_join(&app->arena, own_folder, "helpers");
    app->reloader = reloader_create(app);
    app->script_library = script_library_load(desc->game, app->own_helpers, NULL);
    diag_append(&app->errors, &app->script_library.errors);
    app->console =
        (Console){desc->log, .folders = {desc->game->own, desc->game->base, own_folder}, app->catalogue.menu.is_packed};
    app->interface_art = interface_art_create(&app->ui, desc->game, &desc->system_fonts, &app->console);
    app->visuals = visuals_load(desc->rules, desc->gpu ? desc->game : NULL, &app->errors);
    app->sounds = sounds_load(desc->rules, desc->game, &app->errors);
    if (desc->gpu) app->painter = painter_create(&app->arena, desc->gpu);
    return app;
}

static void close_screen(OpenScreen *open) {
    if (open->screen && open->screen->close) open->screen->close(open->state);
    arena_free(&open->arena);
    *open = (OpenScreen){0};
}

static void close_down_to(App *app, int depth) {
    while (app->depth > depth) close_screen(&app->stack[--app->depth]);
    if (!depth) interface_art_use_match(app->interface_art, NULL);
    /* The draw list's pictures may have been a closed screen's. */
    memset(app->ui.list.pictures, 0, sizeof app->ui.list.pictures);
}

bool app_destroy(App *app, Diag *diag) {
    app->quit = true;
    close_screen(&app->coming);
    close_down_to(app, 0);
    close_screen(&app->waiting);
    settings_file_save(&app->settings_file, &app->settings, &app->errors);
    bool clean = !app->errors.count;
    diag_append(diag, &app->errors);
    sounds_free(app->sounds);
    interface_art_destroy(app->interface_art);
    visuals_free(app->visuals);
    arena_free(&app->script_library.arena);
    reloader_destroy(app->reloader);
    arena_free(&app->arena);
    return clean;
}

void *app_enter(App *app, const Screen *screen) {
    assert(app->depth < APP_MAX_SCREENS);
    OpenScreen *open = screen->open ? &app->coming : &app->stack[app->depth++];
    close_screen(open);
    open->screen = screen;
    open->state = arena_alloc(&open->arena, 1, screen->size);
    return open->state;
}

void app_leave(App *app) {
    app->leaving = true;
}

void app_keep_world(App *app) {
    assert(app->coming.screen && app->stack[0].screen->wait && !app->waiting.screen);
    app->keeping = true;
}

bool app_can_return(const App *app) {
    return app->waiting.screen != NULL;
}

void app_return(App *app) {
    app->returning = app_can_return(app);
}

static OpenScreen take(OpenScreen *open) {
    OpenScreen taken = *open;
    *open = (OpenScreen){0};
    return taken;
}

static void open_world(App *app) {
    OpenScreen coming = take(&app->coming);
    bool keeping = app->keeping;
    app->keeping = false;
    if (!coming.screen->open(coming.state, app, &app->errors)) {
        close_screen(&coming);
        return;
    }
    if (keeping) {
        close_down_to(app, 1);
        app->waiting = take(&app->stack[0]);
        app->waiting.screen->wait(app->waiting.state);
    }
    close_down_to(app, 0);
    app->stack[app->depth++] = coming;
}

static void ask_before_quit(App *app) {
    const OpenScreen *holder = app_can_return(app) ? &app->waiting : &app->stack[0];
    if (!app->quit || !app->depth || !holder->screen->delays_quit || !holder->screen->delays_quit(holder->state))
        return;
    app->quit = false;
    app_return(app);
}

/* The panel that tells the player of App.errors. */
typedef struct Notice {
    Diag errors, shown;
    float offset;
} Notice;

static void declare_notice(void *self, App *app) {
    enum { WIDTH = 720, FRAME_HEIGHT = 140, BAR_ROOM = 16 };
    Notice *notice = self;
    Ui *ui = &app->ui;
    notice->shown = console_errors_for_player(&app->console, ui, &notice->errors);
    Words text = words_verbatim(notice->shown.text);
    LabelStyle style = {.size = TEXT_SMALL + 2};
    float width = fminf(WIDTH, ui->screen.width - 2 * THEME_GAP) - 2 * DIALOG_MARGIN - BAR_ROOM;
    float height = ui_paragraph_height(ui, width, text, style);
    Dialog dialog = dialog_begin(ui, "notice", TR(ui, "Something went wrong"), WIDTH, height + FRAME_HEIGHT);
    Rect foot = dialog_foot(&dialog);

    Scroller scroller = ui_scroll_begin(ui, dialog.body, "errors", height, &notice->offset);
    ui_paragraph(ui, rect_cut_left(&scroller.content, width, 0), text, style);
    ui_scroll_end(ui, &scroller);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Continue"), true) || dialog.dismissed) app_leave(app);
}

static void change_screens(App *app) {
    static const Screen NOTICE = {sizeof(Notice), .declare = declare_notice};
    if (app->leaving && app->depth > 1) close_down_to(app, app->depth - 1);
    app->leaving = false;
    if (app->returning) {
        close_screen(&app->coming);
        app->coming = take(&app->waiting);
        app->returning = false;
    }
    if (app->coming.screen) open_world(app);
    if (!app->errors.count || !app->depth || app->depth == APP_MAX_SCREENS) return;
    if (app->desc.log) (void)fputs(app->errors.text, app->desc.log);
    ((Notice *)app_enter(app, &NOTICE))->errors = app->errors;
    app->errors = (Diag){0};
}

static void follow_settings(App *app) {
    const ListedLanguage *listed = catalogue_language(&app->catalogue, app->settings.language);
    app->ui.language = listed ? &listed->language : NULL;
    app->requests = (WindowRequests){.full_screen = app->settings.full_screen};
    app->cursor_verb = NULL;
}

static void step_sounds(App *app) {
    const Settings *settings = &app->settings;
    Diag errors = {0};
    sounds_set_volume(app->sounds, (float)settings->volume_percent / 100);
    for (int part = 0; part < VOLUME_COUNT; part++)
        sounds_set_part_volume(app->sounds, (Volume)part, (float)settings->part_volume_percents[part] / 100);
    if (sounds_step(app->sounds, settings->language, &errors)) console_set_errors(&app->console, TOPIC_SOUNDS, &errors);
}

/* This frame stays on the display for as long as the next world takes to open. */
static void declare_loading(Ui *ui) {
    ui_modal(ui, "loading");
    ui_box(ui, rect_inset(ui->screen, -2, -2), 0, THEME_WELL);
    ui_label(ui, ui->screen, TR(ui, "Loading…"), (LabelStyle){TEXT_TITLE, THEME_MUTED, .align = ALIGN_CENTRE});
}

static void finish_ui(App *app) {
    static const Cursor CURSORS[] = {
        [UI_CURSOR_ARROW] = CURSOR_ARROW, [UI_CURSOR_HAND] = CURSOR_HAND, [UI_CURSOR_TEXT] = CURSOR_TEXT};
    Ui *ui = &app->ui;
    /* With no panel open, a match's HUD places the console itself. */
    if (app->depth > 1) console_declare_in_corner(&app->console, ui);
    if (app->settings.frame_times) frame_times_declare(&app->frame_times, ui, app->desc.gpu);
    if (app->coming.screen || app->returning) declare_loading(ui);
    ui_end(ui);
    if (ui->clicked) sounds_cue(app->sounds, CUE_CLICK);
    if (ui->over_ui) app->requests.cursor = CURSORS[ui->cursor];
    app->requests.cursor_picture = cursors_choose(interface_art_cursors(app->interface_art), app->requests.cursor,
                                                  ui->over_ui ? NULL : app->cursor_verb);
    app->requests.text_input = ui->typing;
    Rect field = ui->typing_pixels;
    app->requests.text_area = (TextArea){field.x, field.y, field.width, field.height};
}

bool app_frame(App *app, const Input *input, double seconds) {
    change_screens(app);
    app->quit |= input->quit || !app->depth;
    ask_before_quit(app);
    if (app->quit) return false;
    app->input = input;
    app->frame++;
    frame_times_note(&app->frame_times, seconds);
    if (input->left_full_screen) app->settings.full_screen = false;
    follow_settings(app);
    interface_art_follow(app->interface_art, app->desc.rules, app->settings.language);

    Input world;
    input_share(&app->ui, input, input_ui_scale(input, app->settings.ui_scale_percent), seconds, &world);
    const OpenScreen *bottom = &app->stack[0];
    bottom->screen->advance(bottom->state, app, &world, app->depth > 1);
    step_sounds(app);
    if (!input->width || !input->height) return false;
    const OpenScreen *top = &app->stack[app->depth - 1];
    top->screen->declare(top->state, app);
    /* A slider's setting is saved once, when the button is let go. */
    if (!app->ui.down[UI_LEFT]) save_settings(app);
    ask_before_quit(app);
    finish_ui(app);
    return app->painter && bottom->screen->draw(bottom->state, app);
}
