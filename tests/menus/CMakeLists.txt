if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_client test_support)
endif()
