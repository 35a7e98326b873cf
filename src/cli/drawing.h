/* What the subcommands that draw share: graphics flags, opening a GPU device, and writing a PNG. */
#pragma once

#include "cli/options.h"
#include "gpu/gpu.h"
#include "map/level.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* In the order of the choices of --gpu. */
enum { API_AUTO, API_VULKAN, API_GLES, API_GL };

typedef struct Graphics {
    int api;
    bool validate;
    const char *adapter; /* a part of its name, or its number; NULL for any */
} Graphics;

Flag flag_player(const char *help, int32_t *into);
/* `into` takes a Quality. */
Flag flag_quality(int *into);
Flag flag_gpu(Graphics *graphics);
Flag flag_adapter(Graphics *graphics);
Flag flag_validate(Graphics *graphics);

/* Opens a device with one API, or gives NULL and leaves nothing open. A Vulkan adapter is given by its whole name. */
typedef Gpu *DeviceOpener(void *self, Graphics graphics, Diag *diag);
DeviceOpener drawing_open_offscreen;
/* The best offscreen device that the flags allow. */
Gpu *drawing_open(Graphics graphics, Diag *diag);

/* The player that was `asked` for, or with 0 the first that has units. SPECTATOR on a level where none has. */
bool drawing_find_player(const Level *level, int asked, int *player, Diag *diag);

bool drawing_write_png(const char *path, Size size, const uint8_t *rgba, Diag *diag);
