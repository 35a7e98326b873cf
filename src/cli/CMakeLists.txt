add_library(myriad_cli STATIC bench.c flags.c generate.c import.c options.c output.c path.c run.c trace.c wiring.c)
target_link_libraries(myriad_cli PUBLIC myriad_match)
target_compile_definitions(myriad_cli PUBLIC _POSIX_C_SOURCE=200809L MYRIAD_VERSION="${PROJECT_VERSION}")

if(MYRIAD_GRAPHICS)
  target_sources(myriad_cli PRIVATE drawing.c shot.c $<IF:$<BOOL:${MYRIAD_WINDOW}>,play.c,play_without_window.c>)
  target_link_libraries(myriad_cli PUBLIC myriad_client PkgConfig::STB $<TARGET_NAME_IF_EXISTS:myriad_platform>)
  target_compile_definitions(myriad_cli PUBLIC MYRIAD_GRAPHICS)
endif()

add_executable(myriad main.c)
target_link_libraries(myriad PRIVATE myriad_cli)
set_target_properties(myriad PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The default game is always the folder `game` beside the program: a link in the build tree, a copy once installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/game ${PROJECT_BINARY_DIR}/game SYMBOLIC)
file(CREATE_LINK ../lib/myriad/myriad ${CMAKE_CURRENT_BINARY_DIR}/launcher SYMBOLIC)
install(TARGETS myriad RUNTIME DESTINATION lib/myriad)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/game DESTINATION lib/myriad)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/launcher DESTINATION bin RENAME myriad)
