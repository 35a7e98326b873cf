if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_client test_support)
  add_test(NAME menus_translations_are_complete
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/translations_are_complete.sh ${PROJECT_BINARY_DIR})
endif()
