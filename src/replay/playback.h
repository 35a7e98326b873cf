/* Plays a replay, with no computer player and no script, and seeks in it both ways. */
#pragma once

#include "replay/replay.h"

typedef struct Playback Playback;

enum { PLAYBACK_USUAL_BUDGET = 512 << 20, NEVER_DIFFERED = -1 };

typedef struct PlaybackDesc {
    const Replay *replay; /* it must outlive the playback */
    Machine machine;
    size_t budget;  /* bytes for saves of what has been played, to seek by; 0 keeps none */
    bool verifying; /* compares every check that was recorded, and not just one a second */
} PlaybackDesc;

/* At the replay's first tick. NULL, or below false, when the replay is damaged; after that it must not be moved. */
Playback *playback_create(const PlaybackDesc *desc, Diag *diag);
void playback_destroy(Playback *playback);

/* To be read, but not changed. A segment with another scenario has another match, of the same size; the one before it
 * lasts until the scenario changes again. */
Match *playback_match(const Playback *playback);
/* Whether showing `tick` would change it. */
bool playback_changes_scenario(const Playback *playback, int32_t tick);

/* One tick on, or over ticks that were not recorded. Only before the replay's last tick. */
bool playback_step(Playback *playback, Diag *diag);
/* Moves to where `tick` is the fewest steps away. */
bool playback_jump_near(Playback *playback, int32_t tick, Diag *diag);
/* A leap and then those steps, as far as the replay goes. */
bool playback_seek(Playback *playback, int32_t tick, Diag *diag);

/* The first tick that was found not to match the recording, or NEVER_DIFFERED. */
int32_t playback_first_difference(const Playback *playback);
/* After a difference, or under another sim revision. Play is then put right at each of the replay's saves. */
bool playback_is_approximate(const Playback *playback);

/* The present tick as a saved game of `player`'s, in `arena`, with the computer players and scripts as they were. Empty
 * after an error, which leaves the playback as it was. */
Bytes playback_take_over(const Playback *playback, int player, Arena *arena, Diag *diag);
