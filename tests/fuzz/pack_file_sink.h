/* Where targets unpack pack files. Nothing reaches the disk, and a path that would leave the folder ends the process.
 */
#pragma once

#include "base/archive.h"

#define PACK_FILE_FOLDER "pack"
extern const Format PACK_FILE_FORMAT;
