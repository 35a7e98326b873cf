/* What produces a running match's next tick, and where the player's commands go. */
#pragma once

#include "match/match.h"

typedef enum DriveKind {
    DRIVE_WAITING, /* nothing has changed; it is asked again in a few milliseconds */
    DRIVE_PLAYED,  /* one tick */
    DRIVE_JUMPED,  /* to any tick, as by match_jump */
} DriveKind;

typedef struct Drive {
    DriveKind kind;
    Turn turn;    /* that was played; it must last until the next call */
    bool hurries; /* more is ready, so it is asked again at once rather than in a tick's time */
} Drive;

/* Zeroed, the match steps by itself. Both are called with nobody else using the match. */
typedef struct Driver {
    void *self;
    /* On the runner's thread, whenever a tick is due, and in a pause too. It must not wait for anything. */
    Drive (*advance)(void *self, Match *match, bool paused);
    /* Each of the player's commands, before the next `advance`. NULL gives them to match_submit. It may not call the
     * runner. */
    void (*submit)(void *self, Match *match, const Command *command);
} Driver;
