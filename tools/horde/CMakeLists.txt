set(horde ${PROJECT_SOURCE_DIR}/games/horde)

myriad_game_models(horde_models ${horde}/models models/buildings.c models/colonists.c models/defences.c
                   models/infected.c models/parts.c models/wilds.c)

myriad_game_audio(horde_sounds ${horde} audio/recipes.c audio/scores.c audio/speakers.c)

if(MYRIAD_GRAPHICS)
  add_executable(make_horde_pictures pictures/emboss.c pictures/grounds.c pictures/icons.c pictures/main.c
                                     pictures/theme.c ../terrain_art/painted_textures.c)
  target_include_directories(make_horde_pictures PRIVATE ${PROJECT_SOURCE_DIR}/tools)
  target_link_libraries(make_horde_pictures PRIVATE myriad_asset m)
  add_custom_target(horde_pictures make_horde_pictures ${horde} COMMENT "Writing the pictures of ${horde}")
endif()
