if(MYRIAD_GRAPHICS)
  myriad_tests(test_support myriad_client render_fixtures)
  target_compile_definitions(client_fixtures PRIVATE MYRIAD_GAME_FOLDER="${PROJECT_SOURCE_DIR}/game")
endif()
