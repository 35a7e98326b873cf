# cmake -DSHADER=in -DNAME=SYMBOL -DOUTPUT=out.c -DGLSLANG=... -DSPIRV_CROSS=... -P shader.cmake
# writes one shader as a GpuShader for each variant: SPIR-V for Vulkan, and its translation for OpenGL ES.
#
# With -DLIVE=ON it is run by the game, in client/reload/live_shaders.c. It then writes OUTPUT.N.spv, OUTPUT.N.glsl and
# OUTPUT.N.bindings for each variant N instead, or after a failure OUTPUT.log.
function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE failed)
  if(failed)
    string(APPEND output "${errors}")
    if(LIVE)
      file(WRITE ${OUTPUT}.log "${output}")
    endif()
    message(FATAL_ERROR "${SHADER}: ${output}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

get_filename_component(stage ${SHADER} LAST_EXT)
set(spirv ${OUTPUT}.spv)
set(translated ${OUTPUT}${stage})

# OpenGL ES matches the two stages' variables by name, and Vulkan by location.
set(side in)
if(stage STREQUAL ".vert")
  set(side out)
endif()
foreach(location RANGE 15)
  list(APPEND renames --rename-interface-variable ${side} ${location} varying${location})
endforeach()

# Appends the data of the shader in `spirv` to `source`, under names that end in `id`.
function(translate id)
  run(${SPIRV_CROSS} --es --version 300 --fixup-clipspace --remove-unused-variables ${renames} --output ${translated} ${spirv})
  # spirv-cross lets through much that the language lacks.
  run(${GLSLANG} ${translated})

  run(${SPIRV_CROSS} --reflect --remove-unused-variables ${spirv})
  string(JSON count ERROR_VARIABLE has_none LENGTH "${output}" textures)
  set(bindings "")
  set(binding_lines "")
  while(count)
    math(EXPR count "${count} - 1")
    string(JSON sampler GET "${output}" textures ${count} name)
    string(JSON binding GET "${output}" textures ${count} binding)
    string(APPEND bindings "{\"${sampler}\", ${binding}}, ")
    string(APPEND binding_lines "${binding} ${sampler}\n")
  endwhile()
  set(binding_lines_${id} "${binding_lines}" PARENT_SCOPE)

  file(READ ${spirv} words HEX)
  string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" words "${words}")
  file(READ ${translated} text)
  set(text_${id} "${text}" PARENT_SCOPE)
  string(REPLACE "\n" "\\n\"\n\"" text "${text}")
  set(source "${source}static const uint32_t WORDS_${id}[] = {${words}};
static const char TEXT_${id}[] = \"${text}\";
static const GpuBinding BINDINGS_${id}[] = {${bindings}{0}};
" PARENT_SCOPE)
endfunction()

# In the order of Variant, in render/pass.h. Those that come out alike share their data.
set(source "#include \"gpu/gpu.h\"\n")
get_filename_component(file_name ${SHADER} NAME)
set(number 0)
foreach(variant PLAIN DETAILED CASTING)
  run(${GLSLANG} --quiet -V -D${variant} -o ${spirv} ${SHADER})
  file(MD5 ${spirv} id)
  if(NOT translated_${id})
    translate(${id})
    set(translated_${id} ON)
  endif()
  string(APPEND variants "{WORDS_${id}, sizeof WORDS_${id}, TEXT_${id}, BINDINGS_${id}, \"${file_name}\", ${number}},\n")
  if(LIVE)
    file(RENAME ${spirv} ${OUTPUT}.${number}.spv)
    file(WRITE ${OUTPUT}.${number}.glsl "${text_${id}}")
    file(WRITE ${OUTPUT}.${number}.bindings "${binding_lines_${id}}")
  endif()
  math(EXPR number "${number} + 1")
endforeach()
if(NOT LIVE)
  file(WRITE ${OUTPUT} "${source}const GpuShader ${NAME}[] = {\n${variants}};\n")
endif()
