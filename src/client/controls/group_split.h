/* Splits the selection into control groups of equal strength, one for each front. */
#pragma once

#include "client/controls/control_groups.h"

/* Whether each part would get a unit that moves, and a group that is free or that the selection would leave empty. */
bool group_split_is_possible(const ControlGroups *control_groups, const Selection *selection, const View *view,
                             int parts);
/* Cuts the selected units that move across their longest extent, each type by itself. The parts leave all other groups
 * and take the lowest free numbers, from west to east, and the first stays selected. Does nothing if that is not
 * possible. */
void group_split(ControlGroups *control_groups, Selection *selection, const View *view, int parts);
