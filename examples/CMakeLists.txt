# This builds within Myriad's tree, and by itself against an installed Myriad.
cmake_minimum_required(VERSION 3.22)
project(MyriadExamples LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Myriad 0.1 REQUIRED)
endif()

add_executable(example_bot bot.c)
target_link_libraries(example_bot PRIVATE Myriad::myriad)

add_executable(example_search search.c)
target_link_libraries(example_search PRIVATE Myriad::myriad_static)
