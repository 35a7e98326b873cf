if(MYRIAD_GRAPHICS)
  add_executable(make_terrain_art main.c painted_textures.c textures.c trees.c)
  target_link_libraries(make_terrain_art PRIVATE myriad_asset m)
  add_custom_target(terrain_art make_terrain_art ${PROJECT_SOURCE_DIR}/examples/terrain
                    COMMENT "Writing the art of examples/terrain")
endif()
