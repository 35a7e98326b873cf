add_test(NAME manual_links_lead_somewhere COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/links_lead_somewhere.sh)
add_test(NAME manual_recipes_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/recipes_test.sh $<TARGET_FILE:myriad>)
if(MYRIAD_GRAPHICS AND MYRIAD_WINDOW)
  add_test(NAME manual_first_game_test
           COMMAND xvfb-run --auto-servernum ${CMAKE_CURRENT_SOURCE_DIR}/first_game_test.sh $<TARGET_FILE:myriad>)
  set_tests_properties(manual_first_game_test PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
