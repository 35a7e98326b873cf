/* Lists the models that the renderer loads for a match, so that packs hold them all and a guest can check them all. */
#pragma once

#include "os/game_folder.h"
#include "rules/effect_uses.h"

/* Those of the game's effects that `rules` can start. With an error in the effects there are none, as in a match. */
AssetPaths match_models_of_effects(Arena *arena, const Rules *rules, const GameFolder *game);
/* Those of units, walls' arms and effects. Each path is there once. */
AssetPaths match_models_list(Arena *arena, const Rules *rules, const GameFolder *game);
