/* Writes a kit as binary glTF 2.0. */
#pragma once

#include "base/diag.h"
#include "kit.h"

bool glb_write(const Scenario *kit, const char *path, Diag *diag);
