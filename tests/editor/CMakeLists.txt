if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_editor test_support)
  target_link_libraries(editor_screen_test PRIVATE menus_fixtures)
endif()
