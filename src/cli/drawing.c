#include "cli/drawing.h"

#include "cli/window_device.h"
#include "gpu/gles/gles.h"
#include "gpu/vulkan/vulkan.h"
#include "match/match.h"
#include "os/file.h"

#include <stb/stb_image_write.h>

Flag flag_player(const char *help, int32_t *into) {
    return flag_count("player", "N", help, 1, MAX_PLAYERS, into);
}

Flag flag_quality(int *into) {
    return flag_choice("quality", "low|medium|high", "of the picture (default: high)", into);
}

Flag flag_gpu(Graphics *graphics) {
    return flag_choice("gpu", "auto|vulkan|gles|gl",
                       "the graphics API (default: auto, Vulkan unless only OpenGL has a GPU)", &graphics->api);
}

Flag flag_validate(Graphics *graphics) {
    return flag_switch("validate", "check every graphics call, and fail if any is invalid", &graphics->validate);
}

Gpu *drawing_open_offscreen(void *self, Graphics graphics, Diag *diag) {
    (void)self;
    if (graphics.api == API_VULKAN) return gpu_vulkan_create(&(GpuVulkanDesc){.validate = graphics.validate}, diag);
    GpuGlesContext context;
    Diag errors = {0};
    bool opened = gles_open_offscreen(&context, graphics.api == API_GL, &errors);
#ifdef MYRIAD_WINDOW
    opened = opened || hidden_window_open(&context, graphics.api, &errors);
#endif
    if (!opened) diag_append(diag, &errors);
    return opened ? gpu_gles_create(&context, graphics.validate, diag) : NULL;
}

static bool has_hardware(int api) {
    Diag ignored = {0};
    GpuGlesContext context;
    Gpu *gpu = api == API_VULKAN                                ? gpu_vulkan_create(&(GpuVulkanDesc){0}, &ignored)
               : gles_open_offscreen(&context, false, &ignored) ? gpu_gles_create(&context, false, &ignored)
                                                                : NULL;
    bool hardware = gpu && !gpu_is_software(gpu);
    if (gpu) gpu_destroy(gpu, &ignored);
    return hardware;
}

Gpu *drawing_open(Graphics graphics, DeviceOpener *open, void *self, Diag *diag) {
    static const int ORDERS[][4] = {[API_AUTO] = {API_VULKAN, API_GL, API_GLES},
                                    [API_VULKAN] = {API_VULKAN},
                                    [API_GLES] = {API_GLES, API_GL},
                                    [API_GL] = {API_GL, API_GLES},
                                    {API_GL, API_GLES, API_VULKAN}};
    bool gl_first = graphics.api == API_AUTO && !has_hardware(API_VULKAN) && has_hardware(API_GLES);
    Diag errors = {0};
    Gpu *gpu = NULL;
    for (const int *api = ORDERS[gl_first ? API_GL + 1 : graphics.api]; *api && !gpu; api++)
        gpu = open(self, (Graphics){*api, graphics.validate}, &errors);
    if (!gpu) diag_append(diag, &errors);
    return gpu;
}

bool drawing_find_player(const Level *level, int asked, int *player, Diag *diag) {
    bool seated[PLAYER_NUMBERS] = {false};
    for (int seat = 1; seat <= MAX_PLAYERS; seat++) seated[seat] = match_level_seats(level, seat);
    *player = SPECTATOR;
    for (int seat = MAX_PLAYERS; seat > NEUTRAL; seat--)
        if (seated[seat]) *player = seat;
    if (!asked || *player == SPECTATOR) return true;
    *player = asked;
    return seated[asked] || diag_error(diag, NOWHERE, "player %d has no units on this level", asked);
}

static void write_bytes(void *stream, void *bytes, int size) {
    (void)fwrite(bytes, 1, (size_t)size, stream);
}

bool drawing_write_png(const char *path, Size size, const uint8_t *rgba, Diag *diag) {
    FileWriter file;
    if (!file_begin(&file, path, diag)) return false;
    bool encoded = stbi_write_png_to_func(write_bytes, file.stream, size.width, size.height, 4, rgba, 0);
    return file_commit(&file, diag) && (encoded || diag_error(diag, (Where){.file = path}, "out of memory"));
}
