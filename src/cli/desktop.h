/* The app in a window: what `menu`, `play`, `edit`, `replay` and `join` share. */
#pragma once

#include "cli/drawing.h"
#include "cli/trace.h"
#include "cli/wiring.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/network/network_match.h"
#include "editor/editor.h"

/* Zeroed, it holds every default but those that its flags set. */
typedef struct Desktop {
    /* What the flags set. */
    Wiring wiring;
    Size size;
    const char *trace_path;
    int32_t trace_period;
    Graphics graphics;
    const char *replay_path; /* unless NULL, it starts in the viewer */
    const LobbyPlan *joined; /* unless NULL, it starts in that lobby */
    LevelFile *edited;       /* unless NULL, it starts in the editor, which takes this over */

    /* Of the first match. They are its thread's while it runs. */
    Arena trace_arena;
    Trace trace;
    bool tracing;
    Diag trace_errors;
} Desktop;

/* Also sets the default size. */
Flag flag_window_size(Desktop *desktop);

enum { DESKTOP_FLAG_COUNT = 8 };

/* Fills the first DESKTOP_FLAG_COUNT of `flags` with those that `menu` and `play` share, and sets their defaults. */
void desktop_flags(Desktop *desktop, Flag *flags);
/* For a command with those flags, before it reads any file. */
bool desktop_claim_outputs(const Desktop *desktop, Diag *diag);

/* Until the player quits. The wiring's rules and machine must be ready. With no plan, it starts at the main menu. */
bool desktop_run(Desktop *desktop, const MatchPlan *plan, Diag *diag);
