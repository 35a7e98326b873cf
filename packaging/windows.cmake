# What makes `myriad` a Windows program with windows.
set_target_properties(myriad PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(myriad myriad_launcher)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${CMAKE_CURRENT_LIST_DIR}/myriad.svg)
foreach(side 16 32 48 256)
  list(APPEND drawings COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output icon-${side}.png ${icon})
endforeach()
add_custom_command(OUTPUT myriad.ico DEPENDS ${icon} ${drawings}
  COMMAND ${ICOTOOL} --create --output myriad.ico icon-16.png icon-32.png icon-48.png --raw icon-256.png VERBATIM)
# Explorer shows the first icon, and SDL gives it to the window.
file(CONFIGURE OUTPUT icon.rc CONTENT "1 ICON \"${PROJECT_BINARY_DIR}/myriad.ico\"\n")
add_library(windows_icon OBJECT ${PROJECT_BINARY_DIR}/icon.rc ${PROJECT_BINARY_DIR}/myriad.ico)
set_property(SOURCE ${PROJECT_BINARY_DIR}/icon.rc PROPERTY OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/myriad.ico)
target_link_libraries(myriad PRIVATE windows_icon)
