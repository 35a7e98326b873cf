/* Keeps support units with their army. On an attack-move or patrol, a unit that cannot fight on the ground, such as a
 * healer, stands behind friends who are fighting, and does not outrun those who march. Meanwhile its NavAgent has
 * `keeps_back`, and the navigator leaves it alone unless it has a target. */
#pragma once

#include "sim/units.h"

/* Looks at each support unit every STAGGER_TICKS. */
void support_step(World *world);
