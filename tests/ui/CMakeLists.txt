if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_ui test_support)
endif()
