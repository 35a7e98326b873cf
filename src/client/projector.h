/* Drives a running match from a replay. The frame's thread tells it where to go, and the runner's takes it there. */
#pragma once

#include "client/driver.h"
#include "match/playback.h"

#include <stdatomic.h>

enum { NO_GOAL = -1 };

/* Set the first three. */
typedef struct Projector {
    const Replay *replay;
    Playback *playback;    /* the frame's thread may use this only while it has borrowed the match */
    _Atomic int32_t goal;  /* the tick that is being sought, or NO_GOAL */
    atomic_bool wants_kit; /* it waits for projector_change_kit */
    atomic_bool approximate;
    atomic_bool failed;    /* for good; `faults` may then be read */
    atomic_bool commanded; /* the player has tried to give an order */
    Diag faults;
} Projector;

Driver projector_driver(Projector *projector);
/* While the match is borrowed: moves to the goal's act. Returns the match to give back, which is likely a new one. */
Match *projector_change_kit(Projector *projector);
