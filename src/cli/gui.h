/* Runs the app in a window, with its main loop: what `menu`, `play`, `edit`, `replay` and `join` share. */
#pragma once

#include "cli/context.h"
#include "cli/drawing.h"
#include "cli/summary.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/network/network_match.h"
#include "editor/editor.h"

/* A Gui with only `cli` set holds every default but those that its flags set. */
typedef struct Gui {
    CliContext *cli;
    /* What the flags set. */
    Size size;
    const char *trace_path;
    int32_t trace_period;
    Graphics graphics;
    const char *replay_path; /* unless NULL, it starts in the viewer */
    const LobbyPlan *joined; /* unless NULL, it starts in that lobby */
    LevelFile *edited;       /* unless NULL, it starts in the editor, which takes this over */

    /* The trace of the first match. These belong to the match's thread while it runs. */
    Arena trace_arena;
    Trace trace;
    bool tracing;
    Diag trace_errors;
} Gui;

/* Also sets the default size. */
Flag flag_window_size(Gui *gui);

/* Runs until the player quits. The context's rules and machine must be ready. With no plan, it starts at the main menu.
 */
bool gui_run(Gui *gui, const MatchPlan *plan, Diag *diag);
