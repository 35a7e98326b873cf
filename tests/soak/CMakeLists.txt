myriad_tests(test_support myriad_project myriad_replay sim_fixtures)

add_executable(soak program/soak.c)
target_link_libraries(soak PRIVATE soak_fixtures)
add_test(NAME soak_of_one_short_match COMMAND soak 1 1 3)
