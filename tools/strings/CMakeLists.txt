add_executable(game_strings main.c)
target_link_libraries(game_strings PRIVATE myriad_client)
