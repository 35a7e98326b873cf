/* What the commands that draw have in common. */
#pragma once

#include "cli/options.h"
#include "gpu/vulkan/vulkan.h"
#include "map/level.h"

enum { LARGEST_PICTURE_SIDE = 8192 };

Flag flag_player(const char *help, int32_t *into);
Flag flag_validate(GpuVulkanDesc *desc);

/* The player that was `asked` for, or with 0 the first that has units. SPECTATOR on a level where none has. */
bool drawing_find_player(const Level *level, int asked, int *player, Diag *diag);
