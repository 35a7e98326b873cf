#include "cli/gui.h"

#include "cli/device_search.h"
#include "cli/window_device.h"
#include "client/files/icon.h"
#include "client/files/save_folder.h"
#include "client/screens/screens.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/system.h"
#include "platform/audio_device.h"
#include "platform/system_fonts.h"
#include "platform/window.h"
#include "project/game.h"
#include "ui/words.h"

#include <string.h>

/* What the main menu can offer here, besides the screens that every build has. */
static const MenuEntry ENTRIES[] = {
    MULTIPLAYER_ENTRY,
    {MENU_EDITOR, TR_LATER("Editor"), TR_LATER("Make a map of your own, or change one."), &EDITOR_CHOOSER_SCREEN},
};

Flag flag_window_size(Gui *gui) {
    gui->size = (Size){1280, 720};
    return flag_size("of the window (default: 1280x720)", MAX_PICTURE_SIDE, &gui->size);
}

/* The trace begins with the first match, so an older one stays if no match is played. */
static void trace_tick(void *self, const Match *match) {
    Gui *gui = self;
    if (!gui->tracing && !gui->trace_errors.count)
        gui->tracing = trace_begin(&gui->trace, &gui->trace_arena, match, gui->trace_path, &gui->trace_errors);
    if (!gui->tracing) return;
    /* Flushed, so that a reader at the other end of a pipe can follow the game. */
    if (match_ticks(match) % gui->trace_period == 0 && trace_sample(&gui->trace, match))
        (void)fflush(gui->trace.file.stream);
}

/* The window and its device. */
typedef struct Display {
    WindowDevice device;
    Gpu *gpu;
    DeviceSearch search;
    CrashMarker marker;
    const char *choices[GPU_MAX_ADAPTERS + 2]; /* for the settings, up to a NULL */
} Display;

/* The display usually sets the pace. These keep the loop from spinning where it does not. */
static int64_t shortest_frame_ns(const Display *display, bool drawn) {
    if (!drawn) return NS_PER_SECOND / 30;
    if (gpu_is_software(display->gpu)) return NS_PER_SECOND / 60;
    /* A sleep cannot keep in step with the display, so at its own rate some of its frames would be missed. */
    return NS_PER_SECOND / (display_stalls_hidden_windows() ? 2 * window_refresh_hz(display->device.window) : 500);
}

/* After a crash, the adapter that has started in its place becomes the setting, and the player is told. */
static void finish_start(Display *display, App *app) {
    CrashMarker *marker = &display->marker;
    const char *chosen = display->search.chosen;
    gpu_wait(display->gpu);
    if (gpu_has_failed(display->gpu)) return;
    crash_marker_close(marker, false);
    const char *crashed = marker->crash_count ? marker->crashed[marker->crash_count - 1] : chosen;
    bool same = strcmp(crashed, VULKAN_CHOICE) ? !strcmp(chosen, crashed) : strcmp(chosen, OPENGL_CHOICE) != 0;
    if (same) return;
    (void)fprintf(stderr, "The last start stopped in %s, so this one uses %s.\n", crashed, gpu_name(display->gpu));
    graphics_replace_adapter(app, crashed, chosen);
}

static void run_frames(App *app, Display *display) {
    enum { FRAMES_OF_A_START = 3 };
    Window *window = display->device.window;
    int64_t frames = 0;
    while (!app->quit && !gpu_has_failed(app->desc.gpu)) {
        /* A signal acts as closing the window does, so a screen with unsaved work can still ask first. */
        app->quit = interrupt_take();
        int64_t start_ns = clock_now_ns();
        bool drawn = app_frame(app, window_poll(window), (double)start_ns / NS_PER_SECOND);
        window_apply(window, app->requests);
        if (drawn && ++frames == FRAMES_OF_A_START) finish_start(display, app);
        int64_t spare_ns = start_ns + shortest_frame_ns(display, drawn) - clock_now_ns();
        if (spare_ns > 0) clock_sleep_ns(spare_ns);
    }
}

/* A broken icon is no reason not to play. */
static void show_icon(const GameFolder *game, Window *window) {
    SCOPED Arena scratch = {0};
    Image icon;
    Diag diag = {0};
    if (icon_of_game(&scratch, game, &icon, &diag) && icon.texels) window_set_icon(window, icon.texels, icon.width);
    (void)fputs(diag.text, stderr);
}

/* A maker's own game does not advertise Myriad's. */
static ShippedGames list_other_games(CliContext *cli) {
    const char *present = cli->game ? cli->game : game_default_folder(&cli->arena, &(Diag){0});
    ShippedGames all = present && game_is_shipped(present) ? shipped_games_list(&cli->arena) : (ShippedGames){0};
    ShippedGames others = {all.items, 0};
    for (int32_t i = 0; i < all.count; i++)
        if (!file_is_same(all.items[i].folder, present)) others.items[others.count++] = all.items[i];
    return others;
}

/* `next_game` gets the folder of a game that the player has switched to, or NULL. */
static bool run_app(Gui *gui, Display *display, const MatchPlan *plan, const char **next_game, Diag *diag) {
    show_icon(&gui->cli->folder, display->device.window);
    CliContext *cli = gui->cli;
    App *app = app_create(&(AppDesc){
        .game = &cli->folder,
        .rules = &cli->rules,
        .machine = cli->machine,
        .system_fonts.find = system_font_find,
        .seed = cli->seed,
        .hook = {gui, gui->trace_path ? trace_tick : NULL},
        .gpu = display->gpu,
        .adapters = display->choices,
        .settings_path = settings_file_path(&cli->arena),
        .save_folder = save_folder_of_game(&cli->arena, &cli->rules),
        .log = stderr,
        .entries = ENTRIES,
        .entry_count = COUNT_OF(ENTRIES),
        .other_games = list_other_games(cli),
    });
    if (plan)
        match_screen_enter(app, plan);
    else if (gui->replay_path)
        replay_viewer_enter(app, gui->replay_path, &app->errors);
    else if (gui->joined)
        lobby_enter(app, gui->joined);
    else if (gui->edited)
        editor_enter(app, gui->edited);
    else
        app_enter(app, &MAIN_MENU_SCREEN);
    AudioDevice speaker;
    audio_device_open(&speaker, &(AudioDeviceDesc){MIXER_RATE, app->sounds, sounds_mix});
    run_frames(app, display);
    audio_device_close(&speaker);
    *next_game = app->next_game ? app->next_game->folder : NULL;
    return app_destroy(app, diag);
}

/* Another game takes over the window, and starts at its main menu. */
static bool run_games(Gui *gui, Display *display, const MatchPlan *plan, Diag *diag) {
    CliContext *cli = gui->cli;
    const char *next_game;
    bool ran = run_app(gui, display, plan, &next_game, diag);
    while (ran && next_game) {
        cli->game = next_game;
        cli->folder = (GameFolder){0};
        if (!cli_load_rules(cli, diag)) return false;
        window_set_title(display->device.window, cli->rules.game.label.title);
        ran = run_app(&(Gui){.cli = cli}, display, NULL, &next_game, diag);
    }
    return ran;
}

static void list_choices(Display *display) {
    const GpuAdapters *vulkan = &display->search.vulkan;
    const char **choice = display->choices;
    if (!vulkan->count) *choice++ = VULKAN_CHOICE;
    for (const GpuAdapter *adapter = vulkan->items; adapter < vulkan->items + vulkan->count; adapter++)
        if (!adapter->unfit) *choice++ = adapter->name;
    *choice = OPENGL_CHOICE;
}

/* Flags overrule both the setting and the memory of crashes. */
static bool open_display(Gui *gui, Display *display, Diag *diag) {
    CliContext *cli = gui->cli;
    Arena *arena = &cli->arena;
    display->device =
        (WindowDevice){arena, .desc = {cli->rules.game.label.title, gui->size.width, .height = gui->size.height}};
    display->search =
        (DeviceSearch){gui->graphics, .self = &display->device, window_device_open, window_device_try_out};
    SettingsFile settings = app_settings_file(arena, &cli->folder, &cli->rules, settings_file_path(arena));
    if (settings.path && gui->graphics.api == API_AUTO && !gui->graphics.adapter) {
        /* The app reports the file's errors. */
        settings_file_load(&settings, &(Diag){0});
        display->search.preferred = arena_format(arena, "%s", settings.kept.adapter);
        display->search.marker = &display->marker;
        crash_marker_open(&display->marker, arena_format(arena, "%s.starting", settings.path));
    }
    display->gpu = device_search(&display->search, diag);
    if (display->gpu && display->search.fell_back)
        (void)fprintf(stderr, "%sDrawing with %s instead.\n", display->search.failures.text, gpu_name(display->gpu));
    list_choices(display);
    return display->gpu;
}

static bool run_window(Gui *gui, const MatchPlan *plan, Diag *diag) {
    /* From here on, so that Ctrl+C is not taken for a crash. */
    interrupt_catch();
    if (!display_connect(diag)) return false;
    Display *display = ARENA_NEW(&gui->cli->arena, Display);
    bool ran = open_display(gui, display, diag) && run_games(gui, display, plan, diag);
    bool start_failed = display->gpu && gpu_has_failed(display->gpu) && display->marker.writing;
    crash_marker_close(&display->marker, start_failed);
    ran = display->gpu && gpu_destroy(display->gpu, diag) && ran;
    if (start_failed)
        diag_error(diag, NOWHERE, "%s failed as it started; start again to try another adapter",
                   display->search.chosen);
    display_disconnect();
    return ran;
}

bool gui_run(Gui *gui, const MatchPlan *plan, Diag *diag) {
    CliContext *cli = gui->cli;
    /* The app makes its own matches, but a level's is made here too, to report an error before any window opens. */
    bool ready = (!plan || !plan->level || cli_start_match(cli, diag)) && outputs_check(diag);
    match_destroy(cli->match);
    cli->match = NULL;
    bool ran = ready && run_window(gui, plan, diag);
    if (gui->tracing) ran = file_commit(&gui->trace.file, diag) && ran;
    arena_free(&gui->trace_arena);
    diag_append(diag, &gui->trace_errors);
    return ran && !gui->trace_errors.count;
}
