myriad_layer(compute USES gpu sim)

find_program(GLSLANG glslangValidator REQUIRED)
file(GLOB kernel_sources CONFIGURE_DEPENDS ../sim/kernels/*.h *.glsl *.comp programs.h)
add_custom_command(
  OUTPUT kernels.spirv.inc
  COMMAND ${GLSLANG} --quiet -V -x -I${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR}/kernels.comp
          -o kernels.spirv.inc
  DEPENDS ${kernel_sources}
  COMMENT "Compiling the kernels as GLSL"
  VERBATIM)
target_sources(myriad_compute PRIVATE kernels.spirv.inc)
target_include_directories(myriad_compute PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
