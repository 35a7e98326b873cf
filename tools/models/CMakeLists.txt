add_executable(make_models buildings.c fittings.c glb.c kit.c main.c robots.c vehicles.c)
target_link_libraries(make_models PRIVATE myriad_os m)
add_custom_target(models make_models ${PROJECT_SOURCE_DIR}/game/models COMMENT "Writing game/models")
