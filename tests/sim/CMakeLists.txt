myriad_tests(test_support myriad_sim)
target_link_options(sim_determinism_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
