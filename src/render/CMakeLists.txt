myriad_layer(render USES map rules view gpu asset ui PARTS effects terrain units)
target_link_libraries(myriad_render PRIVATE myriad_shaders)

# Their loops run along rows, and gcc vectorises those only from -O3.
set_source_files_properties(terrain/ground_fields.c terrain/ripples.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
