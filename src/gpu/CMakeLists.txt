if(EMSCRIPTEN)
  myriad_layer(gpu USES os PARTS gles)
  return()
endif()
myriad_layer(gpu USES os PARTS egl gles vulkan)

# The graphics libraries are opened at run time, so the build needs only Khronos' headers, which suit every system. They
# are linked into a folder of their own, since a cross compiler cannot use the rest of this machine's.
add_library(khronos_headers INTERFACE)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/khronos)
foreach(header vulkan/vulkan.h vk_video/vulkan_video_codecs_common.h EGL/egl.h GLES3/gl3.h KHR/khrplatform.h)
  get_filename_component(folder ${header} DIRECTORY)
  find_path(KHRONOS_${folder} ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${KHRONOS_${folder}}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/khronos/${folder} SYMBOLIC)
endforeach()
target_include_directories(khronos_headers SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/khronos)
target_compile_definitions(khronos_headers INTERFACE VK_NO_PROTOTYPES GL_GLES_PROTOTYPES=0 EGL_EGL_PROTOTYPES=0
                                                     EGL_NO_PLATFORM_SPECIFIC_TYPES)
target_link_libraries(myriad_gpu PRIVATE khronos_headers)
