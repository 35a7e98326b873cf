/* Writes a kit as binary glTF 2.0. */
#pragma once

#include "base/diag.h"
#include "kit.h"

bool glb_write(const Kit *kit, const char *path, Diag *diag);
