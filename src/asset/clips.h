/* Samples a file's animations into frames, so that any number of instances can be posed by a table look-up. */
#pragma once

#include "asset/node_tree.h"

/* Gives the nodes their joints, and fills the model's clips and poses. False if more than MODEL_MAX_JOINTS - 1 move. */
bool clips_bake(Arena *arena, NodeTree *tree, Model *model);
