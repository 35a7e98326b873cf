add_subdirectory(models)
add_subdirectory(sounds)
add_subdirectory(strings)
