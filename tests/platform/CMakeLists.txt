if(MYRIAD_GRAPHICS AND MYRIAD_WINDOW)
  myriad_tests(cli_fixtures myriad_platform PkgConfig::SDL2)
  # The graphics driver leaks.
  set_tests_properties(platform_keys_test PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
