#include "client/projector.h"

#include "os/clock.h"

/* A long seek shows its progress this often. */
enum { STRIDE_NS = 100 * NS_PER_MS };

static Drive seek(Projector *projector, const Match *match, int32_t goal) {
    Playback *playback = projector->playback;
    int64_t until_ns = clock_now_ns() + STRIDE_NS;
    bool whole = playback_leap(playback, goal, &projector->faults);
    while (whole && match_ticks(match) < goal && projector->goal == goal && clock_now_ns() < until_ns)
        whole = playback_step(playback, &projector->faults);
    projector->failed = !whole;
    bool arrived = match_ticks(match) >= goal;
    /* The player may have picked another meanwhile. */
    if (arrived) atomic_compare_exchange_strong(&projector->goal, &goal, NO_GOAL);
    return (Drive){DRIVE_JUMPED, .hurries = !arrived};
}

static Drive advance(void *self, Match *match, bool paused) {
    Projector *projector = self;
    int32_t goal = projector->goal;
    int32_t next = match_ticks(match) + 1;
    if (projector->failed || projector->wants_kit ||
        (goal == NO_GOAL && (paused || next > projector->replay->last_tick)))
        return (Drive){.kind = DRIVE_WAITING};
    if (playback_changes_kit(projector->playback, goal == NO_GOAL ? next : goal)) {
        atomic_compare_exchange_strong(&projector->goal, &(int32_t){NO_GOAL}, next);
        projector->wants_kit = true;
        return (Drive){.kind = DRIVE_WAITING};
    }
    Drive drive = {.kind = DRIVE_PLAYED};
    if (goal == NO_GOAL)
        projector->failed = !playback_step(projector->playback, &projector->faults);
    else
        drive = seek(projector, match, goal);
    projector->approximate = playback_is_approximate(projector->playback);
    return drive;
}

static void ignore(void *self, Match *match, const Command *command) {
    (void)match, (void)command;
    ((Projector *)self)->commanded = true;
}

Driver projector_driver(Projector *projector) {
    projector->approximate = playback_is_approximate(projector->playback);
    return (Driver){projector, advance, ignore};
}

Match *projector_change_kit(Projector *projector) {
    projector->failed = !playback_leap(projector->playback, projector->goal, &projector->faults);
    projector->wants_kit = false;
    return playback_match(projector->playback);
}
