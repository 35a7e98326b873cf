if(NOT MYRIAD_GRAPHICS)
  return()
endif()

add_subdirectory(shaders)
myriad_tests(asset_fixtures cli_fixtures myriad_cli drawing_shaders)
target_link_libraries(drawing_landscape_test PRIVATE render_fixtures)
target_link_libraries(drawing_reloading_test PRIVATE menus_fixtures)
target_compile_definitions(drawing_reloading_test PRIVATE ${MYRIAD_SHADER_TOOLS})
target_compile_definitions(drawing_shot_test PRIVATE MYRIAD_WINDOW=$<BOOL:${MYRIAD_WINDOW}>)
target_link_libraries(drawing_frames_test PRIVATE test_allocations)
if(MYRIAD_WINDOW)
  foreach(api vulkan gles)
    add_test(NAME drawing_window_${api}_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:myriad> ${api})
  endforeach()

  find_library(REAL_VULKAN vulkan REQUIRED)
  add_library(mock_vulkan MODULE mock/vulkan.c)
  set_target_properties(mock_vulkan PROPERTIES OUTPUT_NAME vulkan SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY mock)
  target_compile_definitions(mock_vulkan PRIVATE _POSIX_C_SOURCE=200809L REAL_VULKAN="${REAL_VULKAN}")
  target_link_libraries(mock_vulkan PRIVATE khronos_headers ${CMAKE_DL_LIBS})
  add_test(NAME drawing_adapters_test
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/adapters_test.sh $<TARGET_FILE:myriad> $<TARGET_FILE_DIR:mock_vulkan>)
endif()
# Drivers and layers leak a little, and are unloaded before LeakSanitizer could tell that the leaks are theirs.
# Validation reports any Vulkan object that we leak. The overrides hold Mesa to WebGL2 and OpenGL 3.3.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT
  "ASAN_OPTIONS=detect_leaks=0;MESA_GLES_VERSION_OVERRIDE=3.0;MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330")
