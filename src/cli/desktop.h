/* The app in a window: what `myriad menu`, `myriad play` and `myriad edit` share. */
#pragma once

#include "cli/drawing.h"
#include "cli/trace.h"
#include "cli/wiring.h"
#include "client/screens/playing.h"
#include "client/screens/together.h"
#include "editor/editor.h"

#define DESKTOP_USUAL_SIZE ((Size){1280, 720})

/* Zeroed, it holds every default. */
typedef struct Desktop {
    /* What the flags set. */
    Wiring wiring;
    Size size;
    const char *trace_path;
    int32_t trace_period;
    Graphics graphics;
    const char *replay_path; /* unless NULL, it starts in the viewer */
    SavedPlan saved;         /* with a path, it starts in that game */
    const LobbyPlan *joined; /* unless NULL, it starts in that lobby */
    LevelFile *edited;       /* unless NULL, it starts in the editor, which takes this over */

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
