# Installs libmyriad with its header, and the files by which pkg-config and find_package find it.
include(CMakePackageConfigHelpers)

install(TARGETS myriad_shared myriad_static EXPORT Myriad DESTINATION lib INCLUDES DESTINATION include)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/myriad DESTINATION include)

install(EXPORT Myriad NAMESPACE Myriad:: FILE MyriadConfig.cmake DESTINATION lib/cmake/Myriad)
write_basic_package_version_file(MyriadConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/MyriadConfigVersion.cmake DESTINATION lib/cmake/Myriad)

list(JOIN needs " " private_libraries)
configure_file(${CMAKE_CURRENT_LIST_DIR}/myriad.pc.in myriad.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/myriad.pc DESTINATION lib/pkgconfig)

configure_file(${CMAKE_CURRENT_LIST_DIR}/point_at_game.cmake.in point_at_game.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/point_at_game.cmake)
