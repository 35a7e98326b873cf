#include "menus/meddling.h"

#include "match/state.h"
#include "sim/units.h"

void meddle_with_health(Match *match) {
    match->world->frame.health[0]--;
}
