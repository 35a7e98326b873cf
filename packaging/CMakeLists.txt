# What an installed Myriad has besides the program, its game and the library; and the Debian package of it all.
add_custom_command(
  OUTPUT myriad.1.gz
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page.sh $<TARGET_FILE:myriad> myriad.1
  COMMAND gzip --best --no-name --force myriad.1
  DEPENDS myriad man-page.sh myriad.1.in
  COMMENT "Making the man page"
  VERBATIM)
add_custom_target(man_page ALL DEPENDS myriad.1.gz)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/myriad.1.gz DESTINATION share/man/man1)
install(FILES myriad.bash DESTINATION share/bash-completion/completions RENAME myriad)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/myriad)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION share/doc/myriad)

if(MYRIAD_GRAPHICS AND MYRIAD_WINDOW)
  install(FILES myriad.desktop DESTINATION share/applications)
  install(FILES myriad.svg DESTINATION share/icons/hicolor/scalable/apps)
  include(debian.cmake)
endif()
