if(MYRIAD_GRAPHICS AND MYRIAD_WINDOW)
  myriad_tests(cli_fixtures myriad_platform PkgConfig::SDL2)
endif()
