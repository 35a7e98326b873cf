myriad_layer(render USES map rules view gpu asset ui)
target_link_libraries(myriad_render PRIVATE myriad_shaders)

# repertoire.c includes the built-in effects as a list of bytes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS built_in_effects.ini)
file(READ built_in_effects.ini bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
file(CONFIGURE OUTPUT built_in_effects.inc CONTENT "${bytes}")
target_include_directories(myriad_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# Their loops run along rows, and gcc vectorises those only from -O3.
set_source_files_properties(blur.c ripples.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
