myriad_layer(nav USES map)

# Their loops run along rows, and gcc vectorises those only from -O3.
set_source_files_properties(jump_rows.c passability.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
