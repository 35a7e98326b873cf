# The layers whose results must be the same bits on every machine.
set(MYRIAD_DETERMINISTIC_LAYERS base map nav rules view sim ai)

# Makes `target` fail to build if the present folder, or one under it, has floating point in it.
function(myriad_ban_floats target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.c *.h *.inc)
  set(script ${PROJECT_SOURCE_DIR}/cmake/float_ban.awk)
  add_custom_command(
    OUTPUT float_ban.stamp
    COMMAND awk -f ${script} ${files}
    COMMAND ${CMAKE_COMMAND} -E touch float_ban.stamp
    DEPENDS ${script} ${files}
    COMMENT "Checking that ${target} has no floating point"
    VERBATIM)
  target_sources(${target} PRIVATE float_ban.stamp)
endfunction()

# myriad_layer(NAME [USES layer...] [PARTS subfolder...]) makes the library myriad_NAME from the C files in the present
# folder and in those subfolders.
function(myriad_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PARTS")
  list(TRANSFORM layer_PARTS APPEND /*.c)
  file(GLOB sources CONFIGURE_DEPENDS *.c ${layer_PARTS})
  add_library(myriad_${name} STATIC ${sources})
  target_include_directories(myriad_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  if(NOT name STREQUAL "base")
    list(APPEND layer_USES base)
  endif()
  list(TRANSFORM layer_USES PREPEND myriad_)
  target_link_libraries(myriad_${name} PUBLIC ${layer_USES})
  if(name IN_LIST MYRIAD_DETERMINISTIC_LAYERS)
    myriad_ban_floats(myriad_${name})
  endif()
endfunction()
