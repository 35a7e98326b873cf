# A user's copy has a window, and no sanitizers.
if(MYRIAD_GRAPHICS AND MYRIAD_WINDOW AND NOT MYRIAD_SANITIZE)
  add_test(NAME packaging_an_installed_copy_is_complete
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_test.sh ${PROJECT_BINARY_DIR})
  add_test(NAME packaging_the_debian_package_runs_where_it_is_unpacked
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_the_debian_package_runs_where_it_is_unpacked PROPERTIES SKIP_RETURN_CODE 77)
endif()
