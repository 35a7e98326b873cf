/* Where targets unpack crates. Nothing reaches the disk, and a path that would leave the folder ends the process. */
#pragma once

#include "base/archive.h"

#define CRATE_FOLDER "crate"
extern const Format CRATE_FORMAT;
