#include "client/replay_driver.h"

#include "os/clock.h"

/* A long seek shows its progress this often. */
enum { STRIDE_NS = 100 * NS_PER_MS };

static Drive seek(ReplayDriver *replay_driver, const Match *match, int32_t goal) {
    Playback *playback = replay_driver->playback;
    int64_t until_ns = clock_now_ns() + STRIDE_NS;
    bool whole = playback_jump_near(playback, goal, &replay_driver->errors);
    while (whole && match_ticks(match) < goal && replay_driver->goal == goal && clock_now_ns() < until_ns)
        whole = playback_step(playback, &replay_driver->errors);
    replay_driver->failed = !whole;
    bool arrived = match_ticks(match) >= goal;
    /* The player may have picked another meanwhile. */
    if (arrived) atomic_compare_exchange_strong(&replay_driver->goal, &goal, NO_GOAL);
    return (Drive){DRIVE_JUMPED, .hurries = !arrived};
}

static Drive advance(void *self, Match *match, bool paused) {
    ReplayDriver *replay_driver = self;
    int32_t goal = replay_driver->goal;
    int32_t next = match_ticks(match) + 1;
    if (replay_driver->failed || replay_driver->wants_scenario ||
        (goal == NO_GOAL && (paused || next > replay_driver->replay->last_tick)))
        return (Drive){.kind = DRIVE_WAITING};
    if (playback_changes_scenario(replay_driver->playback, goal == NO_GOAL ? next : goal)) {
        atomic_compare_exchange_strong(&replay_driver->goal, &(int32_t){NO_GOAL}, next);
        replay_driver->wants_scenario = true;
        return (Drive){.kind = DRIVE_WAITING};
    }
    Drive drive = {.kind = DRIVE_PLAYED};
    if (goal == NO_GOAL)
        replay_driver->failed = !playback_step(replay_driver->playback, &replay_driver->errors);
    else
        drive = seek(replay_driver, match, goal);
    replay_driver->approximate = playback_is_approximate(replay_driver->playback);
    return drive;
}

static void ignore(void *self, Match *match, const Command *command) {
    (void)match, (void)command;
    ((ReplayDriver *)self)->commanded = true;
}

Driver replay_driver_driver(ReplayDriver *replay_driver) {
    replay_driver->approximate = playback_is_approximate(replay_driver->playback);
    return (Driver){replay_driver, advance, ignore};
}

Match *replay_driver_change_scenario(ReplayDriver *replay_driver) {
    replay_driver->failed = !playback_jump_near(replay_driver->playback, replay_driver->goal, &replay_driver->errors);
    replay_driver->wants_scenario = false;
    return playback_match(replay_driver->playback);
}
