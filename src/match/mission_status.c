/* How a mission's script stands, which a save keeps though its notes are not kept. */
#include "match/scripts.h"
#include "match/state.h"

bool match_mission_has_failed(const Match *match) {
    const Script *mission = match->scripts.slots[MISSION_SLOT].script;
    return mission && script_status(mission) == SCRIPT_FAILED;
}
