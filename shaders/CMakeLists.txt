# Compiles each shader to SPIR-V and embeds it as a GpuShader: model.vert becomes MODEL_VERT.
find_program(GLSLANG glslangValidator REQUIRED)
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.vert *.frag)
file(GLOB includes CONFIGURE_DEPENDS *.glsl)

set(table "#include \"gpu/gpu.h\"\n")
foreach(shader IN LISTS shaders)
  add_custom_command(OUTPUT ${shader}.inc DEPENDS ${shader} ${includes}
    COMMAND ${GLSLANG} --quiet -V -x -o ${shader}.inc ${CMAKE_CURRENT_SOURCE_DIR}/${shader})
  list(APPEND compiled ${shader}.inc)
  string(MAKE_C_IDENTIFIER ${shader} name)
  string(TOUPPER ${name} name)
  string(APPEND table "static const uint32_t ${name}_WORDS[] = {\n#include \"${shader}.inc\"\n};\n"
    "const GpuShader ${name} = {${name}_WORDS, sizeof ${name}_WORDS};\n")
endforeach()
file(CONFIGURE OUTPUT shaders.c CONTENT "${table}")

add_library(myriad_shaders STATIC ${CMAKE_CURRENT_BINARY_DIR}/shaders.c ${compiled})
target_link_libraries(myriad_shaders PRIVATE myriad_gpu)
