/* Finds out whether a type can bring its player more units, by any chain of actions, grants and morphs. */
#pragma once

#include "rules/rules.h"

bool type_adds_units(const Rules *rules, const UnitType *type);
