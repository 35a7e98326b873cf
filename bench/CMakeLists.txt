add_executable(bench_nav nav.c ../tests/nav/astar.c)
target_include_directories(bench_nav PRIVATE ../tests)
target_link_libraries(bench_nav PRIVATE myriad_project myriad_replay)

add_executable(bench_level level.c)
target_link_libraries(bench_level PRIVATE myriad_project myriad_replay)

add_executable(bench_saves saves.c)
target_link_libraries(bench_saves PRIVATE myriad_project myriad_replay)

if(MYRIAD_GRAPHICS)
  add_executable(bench_terrain terrain.c)
  target_compile_definitions(bench_terrain PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(bench_terrain PRIVATE myriad_render myriad_shaders)
endif()

if(MYRIAD_BENCH)
  enable_language(CXX)
  # The warnings of the whole project include some that only C has.
  set_directory_properties(PROPERTIES COMPILE_OPTIONS "-O3;-Wall;-Wextra")
  find_path(DETOUR_INCLUDE DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
  add_executable(bench_detour_crowd detour_crowd.cc)
  target_include_directories(bench_detour_crowd SYSTEM PRIVATE ${DETOUR_INCLUDE})
  target_link_libraries(bench_detour_crowd PRIVATE DetourCrowd Detour)
endif()
