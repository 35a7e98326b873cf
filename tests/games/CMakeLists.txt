# Each GAME_*test.sh tries one of the games in games/, and is given the program.
file(GLOB scripts CONFIGURE_DEPENDS *_test.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME games_${name} COMMAND ${script} $<TARGET_FILE:myriad>)
endforeach()
