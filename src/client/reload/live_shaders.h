/* Shader hot reload: recompiles shaders as they are saved, by the build's own steps and on a thread of its own, and
 * gives them to the device. Only a development build has the paths that this needs. */
#pragma once

#include "gpu/gpu.h"

/* Paths, which must outlive the LiveShaders. */
typedef struct LiveShadersDesc {
    const char *folder;  /* of the sources, which are taken to be those of the build until they change */
    const char *scratch; /* a folder to work in */
    const char *cmake, *script, *glslang, *spirv_cross;
} LiveShadersDesc;

typedef struct LiveShaders LiveShaders;

LiveShaders *live_shaders_create(const LiveShadersDesc *desc);
/* Takes NULL too. The device must draw nothing afterwards. */
void live_shaders_destroy(LiveShaders *live);

typedef enum ShaderReloadResult {
    SHADERS_SAME,
    SHADERS_COMPILING,
    SHADERS_REPLACED,
    SHADERS_REFUSED
} ShaderReloadResult;

/* Call between frames. It never blocks, and reports each outcome once. Shaders that change together are replaced
 * together, or not at all. */
ShaderReloadResult live_shaders_poll(LiveShaders *live, Gpu *gpu, double seconds, Diag *errors);
