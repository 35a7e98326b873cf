/* The app in a window: what `myriad menu` and `myriad play` share. */
#pragma once

#include "cli/drawing.h"
#include "cli/trace.h"
#include "cli/wiring.h"
#include "client/screens/playing.h"

/* Zeroed, it holds every default. */
typedef struct Desktop {
    /* What the flags set. */
    Wiring wiring;
    Size size;
    const char *trace_path;
    int32_t trace_period;
    Graphics graphics;

    /* Of the first match. They are its thread's while it runs. */
    Arena trace_arena;
    Trace trace;
    bool tracing;
    Diag trace_faults;
} Desktop;

enum { DESKTOP_FLAG_COUNT = 9 };

/* Fills the first DESKTOP_FLAG_COUNT of `flags`, parses the arguments, and returns the operand. */
const char *desktop_parse(Desktop *desktop, int argc, char **argv, Flag *flags, const Usage *usage);

/* Until the player quits. The wiring's rules and machine must be ready. With no plan, it starts at the main menu. */
bool desktop_run(Desktop *desktop, const MatchPlan *plan, Diag *diag);
