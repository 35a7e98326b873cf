/* Gathers the triangles that an imported scene's nodes place into one mesh, section by section. */
#pragma once

#include "asset/import/materials.h"
#include "asset/import/skeleton.h"

int64_t meshes_count_triangles(const NodeTree *tree);
/* Fills the model's vertices, all but their rest pose, and its indices and sections. The skeleton gains their joints.
 */
void meshes_collect(Arena *arena, Skeleton *skeleton, const Material *materials, Model *model);
