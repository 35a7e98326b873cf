myriad_layer(sim USES map nav rules view PARTS combat economy kernels mechanics movement persist vision)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|i.86")
  set_source_files_properties(kernels/simd.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2")
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT WIN32)
  set_source_files_properties(kernels/wide_simd.c PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw;-mavx512dq;-mavx512vl;-mbmi;-mbmi2")
endif()

# These files are loops over columns, which gcc vectorises only from -O3.
set_source_files_properties(persist/checksum.c vision/line_of_sight.c vision/views.c vision/vision.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
