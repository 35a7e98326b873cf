/* `myriad bench --render`: times frames of the benchmark's battle, with a forest round it. */
#pragma once

#include "cli/context.h"
#include "cli/drawing.h"

typedef struct RenderBench {
    Graphics graphics;
    Size size;
    int quality;    /* Quality */
    int32_t frames; /* to time at each camera distance */
} RenderBench;

enum { RENDER_BENCH_FLAG_COUNT = 5 };

/* Sets the defaults, and fills the first RENDER_BENCH_FLAG_COUNT of `flags`. */
void bench_render_flags(RenderBench *bench, Flag *flags);
/* The context's match must have begun. */
bool bench_render(CliContext *cli, const RenderBench *bench, bool json, Diag *diag);
