if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_render test_support)
  add_test(NAME render_models_match_their_generator
           COMMAND sh -ec "rm -rf models && mkdir models && \"$0\" models && diff -r models \"$1\"" $<TARGET_FILE:make_models>
                   ${PROJECT_SOURCE_DIR}/game/models)
endif()
