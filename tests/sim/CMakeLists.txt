myriad_tests(test_support myriad_sim)
target_link_libraries(sim_determinism_test PRIVATE test_allocations)
target_link_libraries(sim_random_rules_test PRIVATE test_allocations)
# The longest test starts first, so that no core waits for it at the end.
set_tests_properties(sim_determinism_test PROPERTIES COST 100)
