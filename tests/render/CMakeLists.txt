if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_render asset_fixtures)
endif()
