myriad_tests(test_support myriad_os)

# The same tests on what macOS and the BSDs use. With that file linked first, the linker leaves out Linux's own. Each is
# started by its bare name, so that it must find itself on the PATH.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(os_unix OBJECT ${PROJECT_SOURCE_DIR}/src/os/unix/system.c)
  target_compile_definitions(os_unix PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(os_unix PUBLIC myriad_os)
  foreach(name file_test system_test thread_test)
    add_executable(os_unix_${name} ${name}.c)
    target_link_libraries(os_unix_${name} PRIVATE os_unix test_support PkgConfig::CMOCKA m)
    add_test(NAME os_unix_${name} COMMAND env os_unix_${name} WORKING_DIRECTORY /)
    set_tests_properties(os_unix_${name} PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_append:${CMAKE_CURRENT_BINARY_DIR})
  endforeach()
endif()
