if(NOT MYRIAD_GRAPHICS)
  return()
endif()
myriad_tests(test_support myriad_compute myriad_project myriad_replay)
# By name, since the sim's tests are added later.
target_link_libraries(compute_agreement_test PRIVATE sim_fixtures)
# The test loses the device between the compute layer and Vulkan.
target_link_options(compute_agreement_test PRIVATE -Wl,--wrap=gpu_workspace_create,--wrap=gpu_workspace_run)
# The driver's compiler leaks. Validation reports any Vulkan object that we leak.
set_tests_properties(compute_agreement_test PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
