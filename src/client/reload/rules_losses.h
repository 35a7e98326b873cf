/* What a match could lose for good by going on under other rules. docs/state.md says what becomes of each change. */
#pragma once

#include "rules/rules.h"

/* Adds a line for each thing that `next` takes away from `last`. False if there is none. */
bool rules_list_losses(const Rules *last, const Rules *next, Diag *losses);
