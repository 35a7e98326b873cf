/* `myriad bench --render`: times frames of the benchmark's battle, with a forest round it. */
#pragma once

#include "cli/context.h"
#include "cli/drawing.h"
#include "render/lighting.h"

typedef struct RenderBench {
    Graphics graphics;
    Size size;
    int quality;    /* Quality */
    int32_t frames; /* to time at each camera distance */
} RenderBench;

/* The context's match must have begun. */
bool bench_render(CliContext *cli, const RenderBench *bench, bool json, Diag *diag);
