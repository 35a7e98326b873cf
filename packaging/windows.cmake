# The rest of runtime.cmake for Windows: what makes `myriad` and the runtime programs with windows, their licences, and
# the zip of Myriad itself.
set_target_properties(myriad runtime PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(myriad myriad_launcher)

# Explorer shows a program's first icon. The runtime has none, since `myriad pack` gives it the game's.
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_SOURCE_DIR}/game/icon.png)
add_custom_command(OUTPUT myriad.ico DEPENDS ${icon} COMMAND ${ICOTOOL} --create --output myriad.ico --raw ${icon} VERBATIM)
file(CONFIGURE OUTPUT icon.rc CONTENT "1 ICON \"${PROJECT_BINARY_DIR}/myriad.ico\"\n")
add_library(windows_icon OBJECT ${PROJECT_BINARY_DIR}/icon.rc ${PROJECT_BINARY_DIR}/myriad.ico)
set_property(SOURCE ${PROJECT_BINARY_DIR}/icon.rc PROPERTY OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/myriad.ico)
target_link_libraries(myriad PRIVATE windows_icon)

# All is linked statically, the compiler's own libraries too. Only `myriad` has the importers.
foreach(library libgcc.a libwinpthread.a)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND built_in ${file})
endforeach()
list(APPEND built_in ${sources}/libsdl2 ${sources}/libwebsockets ${sources}/mbedtls)
set(importers assimp zlib cjson meshoptimizer libsndfile libvorbis flac mpg123)
list(TRANSFORM importers PREPEND ${sources}/)
add_custom_command(TARGET runtime POST_BUILD COMMAND ${tools}/license-notices.sh ${runtime}/licenses ${built_in}
  COMMAND ${tools}/license-notices.sh licenses ${built_in} ${importers} /usr/include/utf8cpp/utf8.h VERBATIM)

set(in_zip DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
install(TARGETS myriad myriad_launcher RUNTIME ${in_zip})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${in_zip})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/game ${PROJECT_SOURCE_DIR}/games ${PROJECT_SOURCE_DIR}/docs
                  ${PROJECT_SOURCE_DIR}/examples
                  ${PROJECT_BINARY_DIR}/runtimes ${PROJECT_BINARY_DIR}/licenses ${in_zip})
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME myriad-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Myriad zip /)
set(CPACK_STRIP_FILES ON)
include(CPack)
