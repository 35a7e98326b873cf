if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_ui)
endif()
