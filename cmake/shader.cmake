# cmake -DSHADER=in -DNAME=SYMBOL -DOUTPUT=out.c -DGLSLANG=... -DSPIRV_CROSS=... -P shader.cmake
# writes one shader as a GpuShader: SPIR-V for Vulkan, and its translation for OpenGL ES.
function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${SHADER}: ${output}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

get_filename_component(stage ${SHADER} LAST_EXT)
set(spirv ${OUTPUT}.spv)
set(translated ${OUTPUT}${stage})
run(${GLSLANG} --quiet -V -o ${spirv} ${SHADER})

# OpenGL ES matches the two stages' variables by name, and Vulkan by location.
set(side in)
if(stage STREQUAL ".vert")
  set(side out)
endif()
foreach(location RANGE 15)
  list(APPEND renames --rename-interface-variable ${side} ${location} varying${location})
endforeach()
run(${SPIRV_CROSS} --es --version 300 --fixup-clipspace --remove-unused-variables ${renames} --output ${translated} ${spirv})
# spirv-cross lets through much that the language lacks.
run(${GLSLANG} ${translated})

run(${SPIRV_CROSS} --reflect --remove-unused-variables ${spirv})
string(JSON count ERROR_VARIABLE has_none LENGTH "${output}" textures)
set(bindings "")
while(count)
  math(EXPR count "${count} - 1")
  string(JSON sampler GET "${output}" textures ${count} name)
  string(JSON binding GET "${output}" textures ${count} binding)
  string(APPEND bindings "{\"${sampler}\", ${binding}}, ")
endwhile()

file(READ ${spirv} words HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" words "${words}")
file(READ ${translated} text)
string(REPLACE "\n" "\\n\"\n\"" text "${text}")
file(WRITE ${OUTPUT} "#include \"gpu/gpu.h\"
static const uint32_t WORDS[] = {${words}};
static const GpuBinding BINDINGS[] = {${bindings}{0}};
const GpuShader ${NAME} = {WORDS, sizeof WORDS, \"${text}\", BINDINGS};
")
