myriad_tests(test_support myriad_cli)
target_compile_definitions(cli_fixtures PUBLIC BIG_GAME="${PROJECT_SOURCE_DIR}/tools/big-game.sh"
                                               MYRIAD_BINARY_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}")
add_dependencies(cli_fixtures myriad)
