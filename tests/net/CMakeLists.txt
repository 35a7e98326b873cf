myriad_tests(cli_fixtures myriad_net)

add_executable(rough_proxy tools/rough_proxy.c)
target_link_libraries(rough_proxy PRIVATE myriad_os)
add_executable(rude_guest tools/rude_guest.c)
target_link_libraries(rude_guest PRIVATE myriad_net)
foreach(tool rough_proxy rude_guest)
  target_compile_definitions(${tool} PRIVATE _DEFAULT_SOURCE)
endforeach()
foreach(scene plain rough killed fog rude secure ipv6 kept resumed site)
  add_test(NAME net_processes_${scene}_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/processes_test.sh ${scene}
                                                    $<TARGET_FILE:myriad> ${CMAKE_CURRENT_BINARY_DIR})
  set_tests_properties(net_processes_${scene}_test PROPERTIES TIMEOUT 240 SKIP_RETURN_CODE 77)
endforeach()
