if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_asset test_support PkgConfig::STB)
  target_compile_definitions(asset_baked_test PRIVATE MYRIAD_GAME_FOLDER="${PROJECT_SOURCE_DIR}/game")
  add_test(NAME asset_models_match_their_generator
           COMMAND sh -ec "rm -rf models && mkdir models && \"$0\" models && diff -r models \"$1\"" $<TARGET_FILE:make_models>
                   ${PROJECT_SOURCE_DIR}/game/models)
  add_test(NAME asset_horde_models_match_their_generator
           COMMAND sh -ec "rm -rf horde && mkdir horde && \"$0\" horde && diff -r horde \"$1\""
                   $<TARGET_FILE:make_horde_models> ${PROJECT_SOURCE_DIR}/games/horde/models)
endif()
