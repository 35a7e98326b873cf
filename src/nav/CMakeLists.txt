myriad_layer(nav USES map)

# Its loops run along rows, and gcc vectorises those only from -O3.
set_source_files_properties(passability.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
