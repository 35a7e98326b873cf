/* Finds what a match would lose for good if its rules were hot reloaded, such as a unit type that is gone.
 * docs/state.md says what becomes of each change. */
#pragma once

#include "rules/rules.h"

/* Adds a line for each thing that `next` takes away from `last`. False if there is none. */
bool rules_list_losses(const Rules *last, const Rules *next, Diag *losses);
