/* Replay playback: plays the recorded turns in a replica, with no computer player and no script, and seeks both ways. A
 * seek restores the nearest earlier save, from the file or the seek cache, and plays on from there. A viewer can also
 * take over a seat and play on. */
#pragma once

#include "replay/replay.h"

typedef struct Playback Playback;

enum { PLAYBACK_USUAL_BUDGET = 512 << 20, NEVER_DIFFERED = -1 };

typedef struct PlaybackDesc {
    const Replay *replay; /* it must outlive the playback */
    Machine machine;
    size_t budget;  /* bytes for the seek cache; 0 keeps none */
    bool verifying; /* compares the hash of every tick, not just one a second */
} PlaybackDesc;

/* Starts at the replay's first tick. NULL when the replay is damaged. The functions below return false for the same
 * reason, after which the playback must not be stepped again. */
Playback *playback_create(const PlaybackDesc *desc, Diag *diag);
void playback_destroy(Playback *playback);

/* The match being played back, which must not be changed. A segment with another scenario has another match of the same
 * size; the previous match lasts until the scenario changes again. */
Match *playback_match(const Playback *playback);
/* Whether seeking to `tick` would replace that match. */
bool playback_changes_scenario(const Playback *playback, int32_t tick);

/* Plays one tick, or skips ticks that were not recorded. Call it only before the replay's last tick. */
bool playback_step(Playback *playback, Diag *diag);
/* The quick half of a seek: goes to the save from which `tick` is the fewest steps away, unless the match is nearer. */
bool playback_jump_near(Playback *playback, int32_t tick, Diag *diag);
/* A whole seek: playback_jump_near and then the steps to `tick`, or to the replay's end. */
bool playback_seek(Playback *playback, int32_t tick, Diag *diag);

/* The first tick that was found not to match the recording, or NEVER_DIFFERED. */
int32_t playback_first_difference(const Playback *playback);
/* True after a difference, or under another sim revision. Playback is then corrected at each of the replay's saves. */
bool playback_is_approximate(const Playback *playback);

/* The present tick as a saved game of `player`'s, in `arena`, with the computer players and scripts as they were. Empty
 * after an error, which leaves the playback as it was. */
Bytes playback_take_over(const Playback *playback, int player, Arena *arena, Diag *diag);
