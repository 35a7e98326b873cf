file(GLOB designs CONFIGURE_DEPENDS models/*.c)
myriad_game_models(crowns_models ${PROJECT_SOURCE_DIR}/games/crowns/models ${designs})
