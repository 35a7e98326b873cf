add_library(synth STATIC instrument.c loudness.c orchestra.c room.c score.c speech.c synth.c)
target_include_directories(synth PUBLIC ${PROJECT_SOURCE_DIR}/tools ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(synth PUBLIC myriad_base m)

# Makes the target `name`, which writes a game's audio into `folder`, and the library NAME_data. The other arguments
# are the C files that define its RECIPES, SCORES and SPEAKERS.
function(myriad_game_audio name folder)
  add_library(${name}_data STATIC ${ARGN})
  target_link_libraries(${name}_data PUBLIC synth)
  add_executable(make_${name} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/main.c)
  target_link_libraries(make_${name} PRIVATE ${name}_data myriad_asset PkgConfig::SNDFILE)
  add_custom_target(${name} make_${name} ${folder} COMMENT "Writing the audio of ${folder}")
endfunction()

myriad_game_audio(sounds ${PROJECT_SOURCE_DIR}/game recipes.c scores.c speakers.c)
myriad_game_audio(shanty ${PROJECT_SOURCE_DIR}/examples/first-game shanty.c)
