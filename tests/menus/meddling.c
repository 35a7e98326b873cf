#include "menus/meddling.h"

#include "match/state.h"
#include "sim/units.h"

void meddle_with_health(Match *match) {
    EDIT(match->world, health, 0)--;
}
