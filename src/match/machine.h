/* How a world does its work on this computer. */
#pragma once

#include "sim/world.h"

/* The fastest kernels that this CPU has, on the caller's thread. */
Machine machine_of_one_thread(void);
