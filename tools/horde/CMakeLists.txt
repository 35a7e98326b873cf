set(horde ${PROJECT_SOURCE_DIR}/games/horde)

myriad_game_models(horde_models ${horde}/models models/buildings.c models/colonists.c models/defences.c
                   models/infected.c models/parts.c models/wilds.c)

myriad_game_audio(horde_sounds ${horde} audio/recipes.c audio/scores.c audio/speakers.c)
