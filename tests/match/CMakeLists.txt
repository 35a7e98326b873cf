myriad_tests(test_support myriad_project myriad_replay)

# Arenas are the engine's only source of memory, and calloc is theirs.
target_link_options(match_match_test PRIVATE -Wl,--wrap=calloc)
target_link_libraries(match_aliases_test PRIVATE script_fixtures)
