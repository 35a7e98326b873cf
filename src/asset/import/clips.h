/* Samples a file's animations into frames, so that any number of instances can be posed by a table look-up. */
#pragma once

#include "asset/import/skeleton.h"

/* Fills the model's clips and poses, and leaves the nodes posed as in its rest pose. */
void clips_bake(Arena *arena, const Skeleton *skeleton, Model *model);
