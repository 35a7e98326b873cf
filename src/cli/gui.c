#include "cli/gui.h"

#include "cli/window_device.h"
#include "client/files/save_folder.h"
#include "client/screens/screens.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/system.h"
#include "platform/audio_device.h"
#include "platform/window.h"
#include "ui/words.h"

/* The main menu's first buttons. */
static const MenuEntry ENTRIES[] = {
    SKIRMISH_ENTRY,
    MULTIPLAYER_ENTRY,
    {TR_LATER("Editor"), TR_LATER("Make a map of your own, or change one."), &EDITOR_CHOOSER_SCREEN},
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

/* The display usually sets the pace. These keep the loop from spinning where it does not. */
static int64_t shortest_frame_ns(const Gpu *gpu, bool drawn) {
    if (!drawn) return NS_PER_SECOND / 30;
    return NS_PER_SECOND / (gpu_is_software(gpu) ? 60 : 500);
}

static void run_frames(App *app, Window *window) {
    interrupt_catch();
    while (!app->quit && !gpu_has_failed(app->desc.gpu)) {
        /* A signal acts as closing the window does, so a screen with unsaved work can still ask first. */
        app->quit = interrupt_take();
        int64_t start_ns = clock_now_ns();
        bool drawn = app_frame(app, window_poll(window), (double)start_ns / NS_PER_SECOND);
        window_apply(window, app->requests);
        int64_t spare_ns = start_ns + shortest_frame_ns(app->desc.gpu, drawn) - clock_now_ns();
        if (spare_ns > 0) clock_sleep_ns(spare_ns);
    }
}

static bool run_app(Gui *gui, Window *window, Gpu *gpu, const MatchPlan *plan, Diag *diag) {
    CliContext *cli = gui->cli;
    App *app = app_create(&(AppDesc){
        .game = &cli->folder,
        .rules = &cli->rules,
        .machine = cli->machine,
        .seed = cli->seed,
        .hook = {gui, gui->trace_path ? trace_tick : NULL},
        .gpu = gpu,
        .settings_path = settings_file_path(&cli->arena),
        .save_folder = save_folder_of_game(&cli->arena, &cli->rules),
        .log = stderr,
        .entries = ENTRIES,
        .entry_count = COUNT_OF(ENTRIES),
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
    run_frames(app, window);
    audio_device_close(&speaker);
    return app_destroy(app, diag);
}

static bool run_window(Gui *gui, const MatchPlan *plan, Diag *diag) {
    CliContext *cli = gui->cli;
    if (!display_connect(diag)) return false;
    WindowDevice device = {&cli->arena,
                           .desc = {cli->rules.game.label.title, gui->size.width, .height = gui->size.height}};
    Gpu *gpu = drawing_open(gui->graphics, window_device_open, &device, diag);
    bool ran = gpu && run_app(gui, device.window, gpu, plan, diag);
    ran = gpu && gpu_destroy(gpu, diag) && ran;
    display_disconnect();
    return ran;
}

bool gui_run(Gui *gui, const MatchPlan *plan, Diag *diag) {
    CliContext *cli = gui->cli;
    /* The app makes its own matches, but this one can report an error before any window opens. */
    bool ready = (!plan || cli_start_match(cli, diag)) && outputs_check(diag);
    match_destroy(cli->match);
    cli->match = NULL;
    bool ran = ready && run_window(gui, plan, diag);
    if (gui->tracing) ran = file_commit(&gui->trace.file, diag) && ran;
    arena_free(&gui->trace_arena);
    diag_append(diag, &gui->trace_errors);
    return ran && !gui->trace_errors.count;
}
