myriad_tests(test_support myriad_project myriad_replay)
target_compile_definitions(content_fixtures PUBLIC MYRIAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
