#include "cli/desktop.h"

#include "client/files/save_folder.h"
#include "client/screens/screens.h"
#include "gpu/gles/gles.h"
#include "gpu/vulkan/vulkan.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/outputs.h"
#include "platform/audio_device.h"
#include "platform/window.h"
#include "ui/words.h"

#include <string.h>

/* The main menu's first buttons. */
static const MenuEntry ENTRIES[] = {
    SKIRMISH_ENTRY,
    MULTIPLAYER_ENTRY,
    {TR_LATER("Editor"), TR_LATER("Make a map of your own, or change one."), &EDITOR_CHOOSER_SCREEN},
};

Flag flag_window_size(Desktop *desktop) {
    desktop->size = (Size){1280, 720};
    return flag_size("of the window (default: 1280x720)", LARGEST_PICTURE_SIDE, &desktop->size);
}

void desktop_flags(Desktop *desktop, Flag *flags) {
    const Flag shared[DESKTOP_FLAG_COUNT] = {
        flag_window_size(desktop),
        flag_text("trace", "FILE", "write every unit's place, health and order in the first match as CSV",
                  &desktop->trace_path),
        flag_every(&desktop->trace_period),
        flag_gpu(&desktop->graphics),
        flag_validate(&desktop->graphics),
        flag_game(&desktop->wiring),
        flag_threads(&desktop->wiring),
        flag_kernel(&desktop->wiring),
    };
    memcpy(flags, shared, sizeof shared);
    desktop->trace_period = TICKS_PER_SECOND;
}

bool desktop_claim_outputs(const Desktop *desktop, Diag *diag) {
    return outputs_claim(&(Output){"--trace", desktop->trace_path, NULL}, 1, diag);
}

/* The trace begins with the first match, so an older one stays if no match is played. */
static void trace_tick(void *self, const Match *match) {
    Desktop *desktop = self;
    if (!desktop->tracing && !desktop->trace_errors.count)
        desktop->tracing =
            trace_begin(&desktop->trace, &desktop->trace_arena, match, desktop->trace_path, &desktop->trace_errors);
    if (!desktop->tracing) return;
    /* Flushed, so that a reader at the other end of a pipe can follow the game. */
    if (match_ticks(match) % desktop->trace_period == 0 && trace_sample(&desktop->trace, match))
        (void)fflush(desktop->trace.file.stream);
}

/* The display usually sets the pace. These keep the loop from spinning where it does not. */
static int64_t shortest_frame_ns(const Gpu *gpu, bool drawn) {
    if (!drawn) return NS_PER_SECOND / 30;
    return NS_PER_SECOND / (gpu_is_software(gpu) ? 60 : 500);
}

static void run_frames(App *app, Window *window) {
    interrupt_catch();
    while (!app->quit && !gpu_has_failed(app->desc.gpu)) {
        /* As closing the window does, so a screen with unsaved work can still ask first. */
        app->quit = interrupt_take();
        int64_t start_ns = clock_now_ns();
        bool drawn = app_frame(app, window_poll(window), (double)start_ns / NS_PER_SECOND);
        window_grant(window, app->requests);
        int64_t spare_ns = start_ns + shortest_frame_ns(app->desc.gpu, drawn) - clock_now_ns();
        if (spare_ns > 0) clock_sleep_ns(spare_ns);
    }
}

static bool run_app(Desktop *desktop, Window *window, Gpu *gpu, const MatchPlan *plan, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    App *app = app_create(&(AppDesc){
        .game = &wiring->folder,
        .rules = &wiring->rules,
        .machine = wiring->machine,
        .seed = wiring->seed,
        .hook = {desktop, desktop->trace_path ? trace_tick : NULL},
        .gpu = gpu,
        .settings_path = settings_file_path(&wiring->arena),
        .save_folder = save_folder_of_game(&wiring->arena, &wiring->rules),
        .log = stderr,
        .entries = ENTRIES,
        .entry_count = COUNT_OF(ENTRIES),
    });
    if (plan)
        match_screen_enter(app, plan);
    else if (desktop->replay_path)
        replay_viewer_enter(app, desktop->replay_path, &app->errors);
    else if (desktop->joined)
        lobby_enter(app, desktop->joined);
    else if (desktop->edited)
        editor_enter(app, desktop->edited);
    else
        app_enter(app, &MAIN_MENU_SCREEN);
    AudioDevice speaker;
    audio_device_open(&speaker, &(AudioDeviceDesc){MIXER_RATE, app->sounds, sounds_mix});
    run_frames(app, window);
    audio_device_close(&speaker);
    return app_destroy(app, diag);
}

typedef struct Display {
    Arena *arena;
    WindowDesc desc;
    Window *window;
} Display;

static Gpu *open_display(void *self, Graphics graphics, Diag *diag) {
    Display *display = self;
    display->desc.gles = graphics.api == API_GLES;
    Window *window = display->window = window_open(display->arena, &display->desc, diag);
    if (!window) return NULL;
    GpuVulkanWindow surface = {.self = window, .create_surface = window_vulkan_surface};
    surface.extensions = window_vulkan_extensions(window, &surface.extension_count);
    Gpu *gpu = display->desc.gles
                   ? gpu_gles_create(&(GpuGlesContext){window, .present = window_gles_present}, graphics.validate, diag)
                   : gpu_vulkan_create(&(GpuVulkanDesc){&surface, graphics.validate}, diag);
    if (!gpu) window_close(window);
    return gpu;
}

static bool run_window(Desktop *desktop, const MatchPlan *plan, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    Display display = {&wiring->arena,
                       .desc = {wiring->rules.game.label.title, desktop->size.width, .height = desktop->size.height}};
    Gpu *gpu = window_finds_display(diag) ? drawing_open(desktop->graphics, open_display, &display, diag) : NULL;
    if (!gpu) return false;
    bool ran = run_app(desktop, display.window, gpu, plan, diag);
    ran = gpu_destroy(gpu, diag) && ran;
    window_close(display.window);
    return ran;
}

bool desktop_run(Desktop *desktop, const MatchPlan *plan, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    /* The app makes its own matches, but this one can tell of an error before any window opens. */
    bool ready = (!plan || wiring_start_match(wiring, diag)) && outputs_check(diag);
    match_destroy(wiring->match);
    wiring->match = NULL;
    bool ran = ready && run_window(desktop, plan, diag);
    if (desktop->tracing) ran = trace_finish(&desktop->trace, diag) && ran;
    arena_free(&desktop->trace_arena);
    diag_append(diag, &desktop->trace_errors);
    return ran && !desktop->trace_errors.count;
}
