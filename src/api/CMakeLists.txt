myriad_layer(api USES view match project)
target_include_directories(myriad_api PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(myriad_api PRIVATE MYRIAD_VERSION="${PROJECT_VERSION}")

# Both libraries are made from one object, in which every name but the public header's is local. So the engine's own
# names cannot clash with a program's.
set(layers api project match script ai sim view nav rules map os base)
list(TRANSFORM layers PREPEND myriad_)
set_target_properties(${layers} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
list(POP_FRONT archives api_archive)
add_custom_command(
  OUTPUT engine.o
  COMMAND ${CMAKE_LINKER} -r -o engine.o --whole-archive ${api_archive} --no-whole-archive ${archives}
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden engine.o
  DEPENDS ${layers}
  COMMENT "Joining the layers of libmyriad"
  VERBATIM)
add_custom_target(myriad_engine DEPENDS engine.o)
set(needs ${LUA_LDFLAGS} -lm -pthread)

add_library(myriad_shared SHARED engine.o shared/default_game.c)
target_compile_definitions(myriad_shared PRIVATE _GNU_SOURCE)
target_link_libraries(myriad_shared PRIVATE ${needs} ${CMAKE_DL_LIBS})
set_target_properties(myriad_shared PROPERTIES EXPORT_NAME myriad VERSION ${PROJECT_VERSION} SOVERSION 0)

add_library(myriad_static STATIC engine.o static/default_game.c)
target_compile_definitions(myriad_static PRIVATE MYRIAD_DEFAULT_GAME="${PROJECT_SOURCE_DIR}/game")
target_link_libraries(myriad_static INTERFACE ${needs})
set_target_properties(myriad_static PROPERTIES POSITION_INDEPENDENT_CODE ON)

foreach(library myriad_shared myriad_static)
  add_dependencies(${library} myriad_engine)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME myriad LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
add_library(Myriad::myriad ALIAS myriad_shared)
add_library(Myriad::myriad_static ALIAS myriad_static)
add_custom_target(libmyriad DEPENDS myriad_shared myriad_static)

# The build tree's `lib` is laid out as an installed one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/myriad)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/game ${PROJECT_BINARY_DIR}/lib/myriad/game SYMBOLIC)

include(${PROJECT_SOURCE_DIR}/cmake/install_library.cmake)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)
