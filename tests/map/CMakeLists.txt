myriad_tests(test_support myriad_map)
