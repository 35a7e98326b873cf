/* The match that "play from here" starts: the level as it stands, saved or not. */
#pragma once

#include "client/screens/match/match_screen.h"
#include "editor/level_file.h"

/* The maker takes the first seat that the level gives to a person, or else the start nearest to `here`; ai:normal takes
 * the other starts that it leaves open. A map with no player yet gets a start at `here`, for this match alone. */
bool playtest_plan(Arena *arena, const LevelFile *file, Point here, MatchPlan *plan, Diag *diag);
