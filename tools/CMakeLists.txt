add_subdirectory(sounds)
