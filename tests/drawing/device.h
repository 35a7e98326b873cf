/* A device with no window and with validation on. Anything that it objects to fails the test. */
#pragma once

#include "cli/drawing.h"

Gpu *open_device(int api);
void close_device(Gpu *gpu);
