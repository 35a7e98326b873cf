if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_client render_fixtures)
endif()
