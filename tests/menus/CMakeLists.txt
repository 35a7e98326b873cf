if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_client test_support)
  add_test(NAME menus_translations_are_complete
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/translations_are_complete.sh ${PROJECT_BINARY_DIR})
endif()

# The fuzzers read a ClientState too.
if(TARGET fuzz_client_parsers)
  target_sources(fuzz_client_parsers PRIVATE ${PROJECT_SOURCE_DIR}/src/client/client_state.c)
endif()
