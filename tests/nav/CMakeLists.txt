myriad_tests(test_support myriad_nav)
