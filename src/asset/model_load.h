/* Loads a model by the name that a game gives it: baked if the game has it so, and otherwise imported with its
 * options. */
#pragma once

#include "asset/model.h"

typedef struct ModelSource {
    const GameFolder *game;
    const ModelBook *book;          /* may be NULL */
    TextureStore *textures;         /* must outlive the models */
    const ModelNameListener *names; /* may be NULL; a baked model tells it nothing */
} ModelSource;

/* The name is that of a `[model]` section, or else a path. NULL when it cannot be read, with the reason. */
const Model *model_load(Arena *arena, const ModelSource *source, PlacedName name, Diag *diag);
