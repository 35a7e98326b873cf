/* Keeps workers gathering what is needed, mending what is broken, and alive. */
#pragma once

#include "ai/state.h"

void workers_direct(Ai *ai);
