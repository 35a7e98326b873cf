/* The default game's models, each named as its type is. */
#pragma once

#include "kit.h"

typedef struct Design {
    const char *name;
    void (*build)(Kit *kit);
} Design;

/* Each list ends with a design that has no name. */
extern const Design ROBOTS[], VEHICLES[], BUILDINGS[], FITTINGS[];
