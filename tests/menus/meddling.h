/* The sim's own state, whose headers cannot be included beside the client's. */
#pragma once

#include "match/match.h"

/* Takes a point of health from one unit, as no command would. */
void meddle_with_health(Match *match);
