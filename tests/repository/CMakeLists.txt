set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME repository_includes_keep_to_their_layers
         COMMAND ${here}/check_includes.sh ${here}/layers.txt ${PROJECT_SOURCE_DIR}/src)
add_test(NAME repository_checks_can_fail COMMAND ${here}/checks_can_fail.sh ${CMAKE_C_COMPILER})
add_test(NAME repository_only_missing_packages_are_installed COMMAND ${here}/packages_install.sh)

# A sanitizer adds globals and calls of its own.
if(NOT MYRIAD_SANITIZE)
  set(libraries)
  foreach(layer IN LISTS MYRIAD_DETERMINISTIC_LAYERS)
    if(TARGET myriad_${layer})
      list(APPEND libraries $<TARGET_FILE:myriad_${layer}>)
    endif()
  endforeach()
  add_test(NAME repository_deterministic_layers_are_pure COMMAND ${here}/check_symbols.sh ${libraries})
endif()
