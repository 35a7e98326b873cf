if(MYRIAD_GRAPHICS)
  myriad_tests(test_support myriad_client sounds_data PkgConfig::SNDFILE)
endif()
