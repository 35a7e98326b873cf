/* Keeps workers gathering what is needed, repairing what is broken, and alive. */
#pragma once

#include "ai/state.h"

void workers_direct(Ai *ai);
