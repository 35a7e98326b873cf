#include "cli/drawing.h"

#include "asset/image.h"
#include "cli/device_search.h"
#include "cli/window_device.h"
#include "gpu/gles/gles.h"
#include "gpu/vulkan/vulkan.h"
#include "match/match.h"
#include "os/file.h"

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

Flag flag_adapter(Graphics *graphics) {
    return flag_text("adapter", "NAME", "the graphics card: a part of its name, or its number in `myriad adapters`",
                     &graphics->adapter);
}

Flag flag_validate(Graphics *graphics) {
    return flag_switch("validate", "check every graphics call, and fail if any is invalid", &graphics->validate);
}

Gpu *drawing_open_offscreen(void *self, Graphics graphics, Diag *diag) {
    (void)self;
    if (graphics.api == API_VULKAN)
        return gpu_vulkan_create(&(GpuVulkanDesc){NULL, graphics.validate, graphics.adapter}, diag);
    GpuGlesContext context;
    Diag errors = {0};
    bool opened = gles_open_offscreen(&context, graphics.api == API_GL, &errors);
#ifdef MYRIAD_WINDOW
    opened = opened || hidden_window_open(&context, graphics.api, &errors);
#endif
    if (!opened) diag_append(diag, &errors);
    return opened ? gpu_gles_create(&context, graphics.validate, diag) : NULL;
}

Gpu *drawing_open(Graphics graphics, Diag *diag) {
    return device_search(&(DeviceSearch){graphics, .open = drawing_open_offscreen}, diag);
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

bool drawing_write_png(const char *path, Size size, const uint8_t *rgba, Diag *diag) {
    SCOPED Arena scratch = {0};
    Bytes png = image_encode(&scratch, &(Image){(Rgba *)rgba, size.width, size.height});
    return file_replace(path, png.at, png.size, diag);
}
