/* `myriad play`: a level in a window. */
#include "cli/drawing.h"
#include "cli/subcommands.h"
#include "cli/trace.h"
#include "cli/wiring.h"
#include "client/client.h"
#include "client/input_share.h"
#include "os/clock.h"
#include "platform/window.h"

typedef struct Play {
    int32_t asked_player;
    Size size;
    const char *trace_path;
    int32_t trace_period;
    GpuVulkanDesc gpu;
    Trace trace;
} Play;

static void trace_tick(void *self, const Match *match) {
    Play *play = self;
    /* Flushed, so that a reader at the other end of a pipe can follow the game. */
    if (match_ticks(match) % play->trace_period == 0 && trace_sample(&play->trace, match))
        (void)fflush(play->trace.file.stream);
}

/* The display usually sets the pace. These keep the loop from spinning where it does not. */
static int64_t shortest_frame_ns(const Gpu *gpu, bool drawn) {
    if (!drawn) return NS_PER_SECOND / 30;
    return NS_PER_SECOND / (gpu_is_software(gpu) ? 60 : 500);
}

static bool run_frames(Window *window, const ClientDesc *desc, Diag *diag) {
    Client *client = client_create(desc, diag);
    if (!client) return false;
    Gpu *gpu = painter_gpu(desc->painter);
    while (!gpu_has_failed(gpu)) {
        int64_t start_ns = clock_now_ns();
        const Input *input = window_poll(window);
        if (input->quit) break;
        Input world;
        input_share(desc->ui, input, input_ui_scale(input, 100), (double)start_ns / NS_PER_SECOND, &world);
        client_frame(client, &world);
        ui_end(desc->ui);
        bool drawn = client_draw(client);
        int64_t spare_ns = start_ns + shortest_frame_ns(gpu, drawn) - clock_now_ns();
        if (spare_ns > 0) clock_sleep_ns(spare_ns);
    }
    client_destroy(client);
    return true;
}

static bool run_traced(Play *play, Arena *arena, Window *window, ClientDesc desc, Diag *diag) {
    if (!play->trace_path) return run_frames(window, &desc, diag);
    if (!trace_begin(&play->trace, arena, desc.match, play->trace_path, diag)) return false;
    desc.hook = (TickHook){play, trace_tick};
    bool played = run_frames(window, &desc, diag);
    return trace_finish(&play->trace, diag) && played;
}

static bool play_match(Play *play, Wiring *wiring, Diag *diag) {
    Settings settings = settings_default();
    ClientDesc desc = {.match = wiring->match, .settings = &settings, .ui = ARENA_NEW(&wiring->arena, Ui)};
    if (!drawing_find_player(&wiring->level, play->asked_player, &desc.player, diag)) return false;
    Window *window = window_open(&wiring->arena, &(WindowDesc){"Myriad", play->size.width, play->size.height}, diag);
    if (!window) return false;

    GpuVulkanWindow surface = {.self = window, .create_surface = window_vulkan_surface};
    surface.extensions = window_vulkan_extensions(window, &surface.extension_count);
    GpuVulkanDesc gpu = play->gpu;
    gpu.window = &surface;
    Gpu *device = gpu_vulkan_create(&gpu, diag);
    Looks *looks = looks_load(match_rules(wiring->match), wiring->game, diag);
    desc.looks = looks;
    desc.ui->list.font = font_bake(&wiring->arena);
    if (device) desc.painter = painter_create(&wiring->arena, device);
    bool played = device && run_traced(play, &wiring->arena, window, desc, diag);
    if (device) played = gpu_destroy(device, diag) && played;
    looks_free(looks);
    window_close(window);
    return played;
}

bool play_main(int argc, char **argv, Diag *diag) {
    Wiring wiring = {0};
    Play play = {.size = {1280, 720}};
    const Flag flags[] = {
        flag_player("whose army to command (default: the first that has one)", &play.asked_player),
        flag_size("of the window (default: 1280x720)", LARGEST_PICTURE_SIDE, &play.size),
        flag_text("trace", "FILE", "write every unit's place, health and order as CSV", &play.trace_path),
        flag_count("every", "TICKS", "ticks between the trace's samples (default: 30, a second)", 1, INT32_MAX,
                   &play.trace_period),
        flag_validate(&play.gpu),
        flag_game(&wiring),
        flag_seed(&wiring),
        flag_threads(&wiring),
        flag_kernel(&wiring),
    };
    const Usage usage = {"LEVEL", "Plays a level in a window, which lists the controls.", flags, COUNT_OF(flags)};
    const char *level = options_parse(argc, argv, &usage);
    if (play.trace_period && !play.trace_path) options_refuse(argv[0], "--every needs `--trace FILE`");
    if (!play.trace_period) play.trace_period = TICKS_PER_SECOND;

    bool done = wiring_open(&wiring, level, diag) && play_match(&play, &wiring, diag);
    wiring_free(&wiring);
    return done;
}
