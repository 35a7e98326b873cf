# Fixtures that the tests of several layers share.
add_library(test_support STATIC legal_ground.c random_rules.c random_terrain.c scratch.c texts.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700 MYRIAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC myriad_map myriad_os myriad_rules PkgConfig::CMOCKA)

add_library(test_allocations OBJECT allocations.c)
target_include_directories(test_allocations PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_options(test_allocations INTERFACE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
