add_library(synth STATIC recipes.c synth.c)
target_include_directories(synth PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(synth PUBLIC myriad_base PRIVATE m)

add_executable(make_sounds main.c)
target_link_libraries(make_sounds PRIVATE synth PkgConfig::SNDFILE)
add_custom_target(sounds make_sounds ${PROJECT_SOURCE_DIR}/game/sounds COMMENT "Writing game/sounds")
