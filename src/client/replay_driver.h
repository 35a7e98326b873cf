/* Drives a running match from a replay. The frame's thread tells it where to go, and the runner's takes it there. */
#pragma once

#include "client/runner.h"
#include "replay/playback.h"

#include <stdatomic.h>

enum { NO_GOAL = -1 };

/* Set the first three. */
typedef struct ReplayDriver {
    const Replay *replay;
    Playback *playback;         /* the frame's thread may use this only while it has borrowed the match */
    _Atomic int32_t goal;       /* the tick that is being sought, or NO_GOAL */
    atomic_bool wants_scenario; /* it waits for replay_driver_change_scenario */
    atomic_bool approximate;
    atomic_bool failed;    /* for good; `errors` may then be read */
    atomic_bool commanded; /* the player has tried to give an order */
    Diag errors;
} ReplayDriver;

Driver replay_driver_driver(ReplayDriver *replay_driver);
/* While the match is borrowed: moves to the goal's segment. Returns the match to give back, which is likely a new one.
 */
Match *replay_driver_change_scenario(ReplayDriver *replay_driver);
