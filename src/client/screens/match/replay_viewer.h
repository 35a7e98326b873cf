/* The screen of a replay: a match as ever, over a bar with the timeline, the players' views and the way to take over.
 */
#pragma once

#include "client/app.h"

/* False, with the present screen left as it is, when the file cannot be played. */
bool replay_viewer_enter(App *app, const char *path, Diag *diag);
