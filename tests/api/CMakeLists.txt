myriad_tests(test_support Myriad::myriad)

add_test(NAME api_the_example_bot_beats_the_easy_opponent COMMAND example_bot)
set_tests_properties(api_the_example_bot_beats_the_easy_opponent PROPERTIES PASS_REGULAR_EXPRESSION "^The bot won after [0-9]+ seconds.\n$")
add_test(NAME api_the_example_search_wins_where_a_charge_loses COMMAND example_search ${PROJECT_SOURCE_DIR}/examples/outnumbered.level)
set_tests_properties(api_the_example_search_wins_where_a_charge_loses PROPERTIES PASS_REGULAR_EXPRESSION "does not win[^\n]*\nSearching wins[^\n]*\n$")

# A user's program is built without sanitizers.
if(NOT MYRIAD_SANITIZE)
  add_test(NAME api_programs_build_against_the_installed_library
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER})
endif()
