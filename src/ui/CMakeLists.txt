find_file(MYRIAD_FONT Roboto-Medium.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF /usr/share/fonts/TTF /usr/share/fonts/google-roboto
  DOC "The TrueType font to embed")

set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake)
add_custom_command(OUTPUT embedded_font.c DEPENDS ${MYRIAD_FONT} ${embed}
  COMMAND ${CMAKE_COMMAND} -DFILE=${MYRIAD_FONT} -DNAME=EMBEDDED_FONT -DOUTPUT=embedded_font.c -P ${embed})

myriad_layer(ui)
target_sources(myriad_ui PRIVATE embedded_font.c)
target_link_libraries(myriad_ui PRIVATE PkgConfig::HARFBUZZ PkgConfig::STB m)
