myriad_layer(sim USES map nav rules view)
target_sources(myriad_sim PRIVATE kernels/scalar.c kernels/simd.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|i.86")
  set_source_files_properties(kernels/simd.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2")
endif()

# The reference kernels must stay in the subset that C and GLSL share.
find_program(GLSLANG glslangValidator REQUIRED)
file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*.h kernels/*.comp)
add_custom_command(
  OUTPUT kernels.spv
  COMMAND ${GLSLANG} --quiet -V -I${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR}/kernels/kernels.comp
          -o kernels.spv
  DEPENDS ${kernel_sources}
  COMMENT "Compiling the kernels as GLSL"
  VERBATIM)
target_sources(myriad_sim PRIVATE kernels.spv)

# These files are loops over columns, which gcc vectorises only from -O3.
set_source_files_properties(views.c cells.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
