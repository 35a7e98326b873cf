add_subdirectory(models)
add_subdirectory(sounds)
add_subdirectory(strings)
add_subdirectory(terrain_art)
