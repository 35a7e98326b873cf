# The targets crowns_models, crowns_audio and crowns_pictures write the art of games/crowns.
file(GLOB designs CONFIGURE_DEPENDS models/*.c)
myriad_game_models(crowns_models ${PROJECT_SOURCE_DIR}/games/crowns/models ${designs})

myriad_game_audio(crowns_audio ${PROJECT_SOURCE_DIR}/games/crowns audio/recipes.c audio/scores.c audio/speakers.c)

if(MYRIAD_GRAPHICS)
  file(GLOB painters CONFIGURE_DEPENDS pictures/*.c)
  add_executable(make_crowns_pictures ${painters} ../terrain_art/painted_textures.c)
  target_include_directories(make_crowns_pictures PRIVATE ${PROJECT_SOURCE_DIR}/tools)
  target_link_libraries(make_crowns_pictures PRIVATE myriad_asset m)
  add_custom_target(crowns_pictures make_crowns_pictures ${PROJECT_SOURCE_DIR}/games/crowns
                    COMMENT "Writing the pictures of games/crowns")
endif()
