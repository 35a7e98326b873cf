if(MYRIAD_GRAPHICS)
  myriad_tests(test_support myriad_audio synth PkgConfig::SNDFILE)
endif()
