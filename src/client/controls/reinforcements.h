/* Reinforcements: a building can feed a control group. The soldiers that it makes join the group as recruits, and are
 * sent to fight their way to wherever it is. The sim knows nothing of this, and gets ordinary commands. */
#pragma once

#include "client/controls/control_groups.h"
#include "client/event_log.h"

/* Whether some selected unit makes soldiers. */
bool reinforcements_can_feed(const Selection *selection);
/* Has the selected units that make soldiers feed the group, or stop if they all do. */
void reinforcements_switch(ControlGroups *control_groups, const Selection *selection, const View *view, int group);
/* Call for each of the player's own commands. A recruit that gets one obeys it, and a rally point ends the feeding. */
void reinforcements_watch(ControlGroups *control_groups, const Command *command);
/* Enrols the soldiers that the events tell of. */
void reinforcements_enrol(ControlGroups *control_groups, const EventLog *log, int player);
/* Now and then sends on the recruits that are new, or that have stopped where their group no longer is. `room` holds a
 * list of all units. */
void reinforcements_send(ControlGroups *control_groups, const View *view, UnitId *room, CommandSink sink);
