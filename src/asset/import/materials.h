/* What the engine keeps of an imported scene's materials: their base colour and its texture. */
#pragma once

#include "asset/atlas.h"
#include "asset/import/model_files.h"

/* A larger texture is halved until it fits, and one beyond the second limit is refused. */
enum { TEXTURE_KEPT_SIDE = 1024, TEXTURE_MAX_SIDE = 8192 };
/* Of all a model's textures, as their files have them. */
enum { MODEL_MAX_MEGATEXELS = 128 };

typedef struct Material {
    vec3s colour; /* in linear light */
    float glow;   /* likewise */
    bool team, two_sided;
    uint16_t patch;
    unsigned channel; /* of the mesh's texture coordinates */
    mat3s to_place;   /* from those to a ModelVertex's */
} Material;

/* By the scene's index, in the files' scratch arena. A texture at error is reported, and a chequer stands in for it. */
const Material *materials_read(const struct aiScene *scene, ModelFiles *files, Arena *arena, Atlas *atlas);
