myriad_tests(test_support myriad_match)
target_compile_definitions(content_fixtures PUBLIC MYRIAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
