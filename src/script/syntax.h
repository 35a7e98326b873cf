/* Lua text, checked without being run. */
#pragma once

#include "base/text.h"

enum { SCRIPT_MAX_SIZE = 1 << 20 };

/* Reports the first fault in its syntax, and each name that neither it nor the engine defines. */
bool script_check(const TextFile *source, Diag *diag);
