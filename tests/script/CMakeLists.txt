myriad_tests(test_support myriad_project myriad_replay)
target_compile_definitions(script_fixtures PUBLIC MYRIAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(script_pattern_test PRIVATE PkgConfig::LUA)
add_test(NAME script_reference_is_up_to_date COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/reference_is_up_to_date.sh)
