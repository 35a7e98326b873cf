/* What a game gives the program that writes its models. */
#pragma once

#include "kit.h"

typedef struct Design {
    const char *name;
    void (*build)(Kit *kit);
} Design;

/* Ends with NULL, and each of its lists with a design that has no name. */
extern const Design *const DESIGNS[];
