cmake_minimum_required(VERSION 3.22)
project(Myriad VERSION 0.1.0 LANGUAGES C)

option(MYRIAD_WINDOW "Build the SDL window, and with it `myriad play`" ON)
option(MYRIAD_TESTS "Build the tests" ON)
option(MYRIAD_WERROR "Treat warnings as errors" OFF)
set(MYRIAD_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/compiler.cmake)
include(cmake/layer.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(src/base)
add_subdirectory(src/os)
add_subdirectory(src/map)
add_subdirectory(src/rules)
add_subdirectory(src/view)
add_subdirectory(src/match)
add_subdirectory(src/cli)

if(MYRIAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
