myriad_layer(client USES os map rules view match net gpu ui render audio)
file(GLOB parts CONFIGURE_DEPENDS controls/*.c hud/*.c screens/*.c)
target_sources(myriad_client PRIVATE ${parts})

option(MYRIAD_LIVE_SHADERS "A development build: the game recompiles a shader of this source tree when it is saved" OFF)
set(MYRIAD_SHADER_TOOLS MYRIAD_CMAKE="${CMAKE_COMMAND}" MYRIAD_SHADER_SCRIPT="${PROJECT_SOURCE_DIR}/cmake/shader.cmake"
    MYRIAD_GLSLANG="${GLSLANG}" MYRIAD_SPIRV_CROSS="${SPIRV_CROSS}" CACHE INTERNAL "")
if(MYRIAD_LIVE_SHADERS)
  set_property(SOURCE reloader.c PROPERTY COMPILE_DEFINITIONS ${MYRIAD_SHADER_TOOLS}
               MYRIAD_LIVE_SHADERS="${PROJECT_SOURCE_DIR}/shaders" MYRIAD_SHADER_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")
endif()
