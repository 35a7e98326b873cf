add_executable(make_horde_maps main.c land.c crowds.c holdout.c last_stand.c menu_battle.c)
target_link_libraries(make_horde_maps PRIVATE m)
add_custom_target(horde_maps make_horde_maps ${PROJECT_SOURCE_DIR}/games/horde COMMENT "Writing the levels of games/horde")
