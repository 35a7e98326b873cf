/* From a tick of a replay to a match that can be played on. */
#pragma once

#include "replay/replay.h"

/* The match at `tick` with its computer players and scripts, which have thought their way there from the last save
 * while the recorded turns were played. `desc` has the segment's scenario. */
Match *take_over_revive(const MatchDesc *desc, const ReplaySegment *segment, int32_t tick, Diag *diag);
/* Makes `player` the one person in a restored match. The computer takes each other seat that has a start place and
 * nobody to play it, unless the level names who does. Refuses a mission whose script was not saved. */
bool take_over_seat(Match *match, int player, Diag *diag);
/* For a networked save that is loaded alone: the computer takes each person's seat but that of `player`, who may be
 * SPECTATOR. */
void take_over_absent_people(Match *match, int player);
