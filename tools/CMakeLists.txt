add_subdirectory(horde_maps)
add_subdirectory(models)
add_subdirectory(sounds)
add_subdirectory(strings)
add_subdirectory(terrain_art)

# Each game in games/ may have generators in a folder of its name here.
foreach(game crowns horde)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${game}/CMakeLists.txt)
    add_subdirectory(${game})
  endif()
endforeach()
