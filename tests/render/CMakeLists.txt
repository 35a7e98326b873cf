if(MYRIAD_GRAPHICS)
  myriad_tests(myriad_render)
  add_test(NAME render_shaders_fit_gles_3
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shaders_fit_gles_3.sh ${PROJECT_SOURCE_DIR}/shaders)
endif()
