/* The default game's models, each named as its type is. */
#pragma once

#include "design.h"

extern const Design ROBOTS[], VEHICLES[], BUILDINGS[], FITTINGS[];
