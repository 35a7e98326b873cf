#include "designs.h"

const Design *const DESIGNS[] = {ROBOTS, VEHICLES, BUILDINGS, FITTINGS, NULL};
