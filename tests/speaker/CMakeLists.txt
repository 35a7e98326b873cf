if(TARGET myriad_platform)
  myriad_tests(test_support myriad_platform)
endif()
