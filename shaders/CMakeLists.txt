# myriad_shaders(TARGET) makes a library of the present folder's shaders: model.vert becomes MODEL_VERT.
find_program(GLSLANG glslangValidator REQUIRED)
find_program(SPIRV_CROSS spirv-cross REQUIRED)
function(myriad_shaders target)
  file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.vert *.frag)
  file(GLOB includes CONFIGURE_DEPENDS *.glsl)
  set(script ${PROJECT_SOURCE_DIR}/cmake/shader.cmake)
  foreach(shader IN LISTS shaders)
    string(MAKE_C_IDENTIFIER ${shader} name)
    string(TOUPPER ${name} name)
    add_custom_command(OUTPUT ${shader}.c DEPENDS ${shader} ${includes} ${script}
      COMMAND ${CMAKE_COMMAND} -DSHADER=${CMAKE_CURRENT_SOURCE_DIR}/${shader} -DNAME=${name} -DOUTPUT=${shader}.c
              -DGLSLANG=${GLSLANG} -DSPIRV_CROSS=${SPIRV_CROSS} -P ${script})
    list(APPEND sources ${shader}.c)
  endforeach()
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PRIVATE myriad_gpu)
endfunction()

myriad_shaders(myriad_shaders)
