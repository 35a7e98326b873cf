myriad_layer(client USES os map rules view match save replay project net gpu ui render audio
             PARTS audio controls files hud network packs reload screens screens/match screens/network wording)

option(MYRIAD_LIVE_SHADERS "A development build: the game recompiles a shader of this source tree when it is saved" OFF)
set(MYRIAD_SHADER_TOOLS MYRIAD_CMAKE="${CMAKE_COMMAND}" MYRIAD_SHADER_SCRIPT="${PROJECT_SOURCE_DIR}/cmake/shader.cmake"
    MYRIAD_GLSLANG="${GLSLANG}" MYRIAD_SPIRV_CROSS="${SPIRV_CROSS}" CACHE INTERNAL "")
if(MYRIAD_LIVE_SHADERS)
  set_property(SOURCE reload/reloader.c PROPERTY COMPILE_DEFINITIONS ${MYRIAD_SHADER_TOOLS}
               MYRIAD_LIVE_SHADERS="${PROJECT_SOURCE_DIR}/shaders" MYRIAD_SHADER_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")
endif()
