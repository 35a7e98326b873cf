if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_render asset_fixtures)
  target_link_options(render_live_effects_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc)
endif()
