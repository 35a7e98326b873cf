# The runtime that `myriad pack` copies: the program without its importers and symbols, the libraries that it must carry,
# and the licences of all that is in it. It is built in runtimes/SYSTEM, beside `myriad`.
set(tools ${PROJECT_SOURCE_DIR}/tools)
set(built_in ${MYRIAD_FONT} ${STB_FOLDER}/stb_image.h ${CGLM_FOLDER}/cglm.h)
if(MYRIAD_SOURCE_LIBRARIES)
  list(APPEND built_in ${sources}/lua5.4 ${sources}/libzstd ${sources}/xxhash ${sources}/harfbuzz
       ${sources}/opusfile ${sources}/opus ${sources}/libogg)
else()
  find_file(XXHASH_HEADER xxhash.h REQUIRED)
  list(APPEND built_in ${XXHASH_HEADER})
endif()

if(EMSCRIPTEN)
  # Its C library and its JavaScript are built in.
  find_program(EMCC emcc REQUIRED)
  add_custom_command(OUTPUT site/licenses/Myriad.txt DEPENDS ${tools}/license-notices.sh
    COMMAND ${tools}/license-notices.sh site/licenses ${built_in} ${EMCC} VERBATIM)
  add_custom_target(runtime DEPENDS site/licenses/Myriad.txt myriad_browser)
  return()
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(runtime ${PROJECT_BINARY_DIR}/runtimes/${system})
# With the refusing importers defined first, the linker takes none of the real ones, and so neither Assimp nor libsndfile.
add_executable(runtime src/cli/main.c src/asset/baked_only/no_import.c)
target_link_libraries(runtime PRIVATE myriad_cli)
target_link_options(runtime PRIVATE -s LINKER:--as-needed)
set_target_properties(runtime PROPERTIES OUTPUT_NAME myriad RUNTIME_OUTPUT_DIRECTORY ${runtime} ARCHIVE_OUTPUT_NAME runtime)
add_dependencies(myriad runtime)
list(APPEND built_in ${KHRONOS_vulkan}/vulkan/vulkan.h ${KHRONOS_GLES3}/GLES3/gl3.h)

if(WIN32)
  include(packaging/windows.cmake)
  return()
endif()

# Unlike a RUNPATH, the older RPATH also serves the libraries that the carried ones need.
set_target_properties(runtime PROPERTIES INSTALL_RPATH "$ORIGIN/lib" BUILD_WITH_INSTALL_RPATH ON)
target_link_options(runtime PRIVATE LINKER:--disable-new-dtags)
add_custom_command(TARGET runtime POST_BUILD
  COMMAND ${tools}/carried-libraries.sh ${runtime}/lib $<TARGET_FILE:runtime>
  COMMAND sh -c [["$@" "$0"/*]] ${runtime}/lib ${tools}/license-notices.sh ${runtime}/licenses ${built_in} VERBATIM)
install(DIRECTORY ${PROJECT_BINARY_DIR}/runtimes DESTINATION lib/myriad USE_SOURCE_PERMISSIONS)
