if(NOT MYRIAD_GRAPHICS)
  return()
endif()

add_subdirectory(shaders)
myriad_tests(cli_fixtures myriad_cli drawing_shaders)
target_compile_definitions(drawing_shot_test PRIVATE MYRIAD_WINDOW=$<BOOL:${MYRIAD_WINDOW}>)
if(MYRIAD_WINDOW)
  add_test(NAME drawing_window_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:myriad>)
endif()
# Drivers and layers leak a little, and are unloaded before LeakSanitizer could tell that the leaks are theirs.
# Validation reports any Vulkan object that we leak. The override holds Mesa to what WebGL2 has.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;MESA_GLES_VERSION_OVERRIDE=3.0")
