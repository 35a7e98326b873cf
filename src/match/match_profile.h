/* The profile that a match's mission and game script began with, and what they have made of it. The match only holds
 * it: whoever plays the match reads and writes the files. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

/* As the match began, even if it was restored since. Neither text is NULL. */
MatchProfile match_profile(const Match *match);
/* Makes the match one that counts for no profile. Its scripts go on with what they have. */
void match_disown_profile(Match *match);
/* The assignments that the scripts have made, to append to a profile. Where both have changed a key, the mission's
 * comes last. A script that holds what cannot be stored is reported, and only its own changes are left out. */
const char *match_profile_changes(const Match *match, Arena *arena, Diag *diag);
