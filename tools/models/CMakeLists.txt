add_library(model_kit STATIC glb.c kit.c)
target_include_directories(model_kit PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(model_kit PUBLIC myriad_os m)

# Makes the target `name`, which writes a game's models into `folder`. The other arguments are the C files that define
# its DESIGNS.
function(myriad_game_models name folder)
  add_executable(make_${name} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/main.c ${ARGN})
  target_link_libraries(make_${name} PRIVATE model_kit)
  add_custom_target(${name} make_${name} ${folder} COMMENT "Writing ${folder}")
endfunction()

myriad_game_models(models ${PROJECT_SOURCE_DIR}/game/models buildings.c designs.c fittings.c robots.c vehicles.c)
