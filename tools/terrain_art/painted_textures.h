/* Writes ground textures, each given as a function of a place from 0 to 1 each way, as JPEG files. */
#pragma once

#include "base/diag.h"

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct PaintedTexture {
    const char *path;
    vec3s (*paint)(vec2s at);
} PaintedTexture;

bool painted_textures_write(const char *folder, const PaintedTexture *textures, int count, Diag *diag);
