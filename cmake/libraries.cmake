# The libraries that several layers share: PkgConfig::LUA, PkgConfig::ZSTD, the header of xxHash, and with graphics
# PkgConfig::STB, PkgConfig::HARFBUZZ and the headers of cglm.
set(foreign ${PROJECT_BINARY_DIR}/foreign)
file(MAKE_DIRECTORY ${foreign})
include_directories(SYSTEM ${foreign})

# Compiles a library here, under the name that pkg-config's target for it would have.
function(myriad_foreign_library alias folder)
  add_library(foreign_${alias} STATIC ${ARGN})
  add_library(PkgConfig::${alias} ALIAS foreign_${alias})
  target_include_directories(foreign_${alias} SYSTEM PUBLIC ${folder})
  target_compile_options(foreign_${alias} PRIVATE -w -fno-sanitize=all)
  set_target_properties(foreign_${alias} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Makes the system's folder that holds `header` the folder `name` for every #include. It suits headers that serve any
# target: a compiler for another one must not see the rest of /usr/include.
function(myriad_borrow_headers name header)
  string(TOUPPER ${name}_FOLDER variable)
  find_path(${variable} ${header} PATHS /usr/include PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${variable}} ${foreign}/${name} SYMBOLIC)
endfunction()

if(MYRIAD_GRAPHICS)
  # stb is headers alone, and only cglm's inline functions are used.
  myriad_borrow_headers(stb stb_image.h)
  myriad_borrow_headers(cglm cglm.h)
  foreach(part image image_resize image_write)
    string(TOUPPER STB_${part}_IMPLEMENTATION macro)
    file(CONFIGURE OUTPUT ${foreign}/stb_${part}.c CONTENT "#define ${macro}\n#include <stb/stb_${part}.h>\n")
    list(APPEND stb_files ${foreign}/stb_${part}.c)
  endforeach()
  myriad_foreign_library(STB ${foreign} ${stb_files})
  target_link_libraries(foreign_STB PRIVATE m)
endif()

if(NOT MYRIAD_SOURCE_LIBRARIES)
  # Upstream Lua has no pkg-config name, so each distribution chose its own. A plain `lua` may be any version.
  pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua)
  if(NOT LUA_VERSION MATCHES "^5\\.4(\\.|$)")
    message(FATAL_ERROR "Myriad needs Lua 5.4, but pkg-config found ${LUA_VERSION}")
  endif()
  pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
  if(MYRIAD_GRAPHICS)
    pkg_check_modules(HARFBUZZ REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=4)
  endif()
  return()
endif()

set(sources ${PROJECT_SOURCE_DIR}/build/sources)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources.sh ${sources} lua5.4 libzstd xxhash
                COMMAND_ERROR_IS_FATAL ANY)

# Debian's luaconf.h asks where modules are installed, and scripts load none.
file(CONFIGURE OUTPUT ${foreign}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
file(GLOB files ${sources}/lua5.4/src/*.c)
list(FILTER files EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib)\\.c$")
myriad_foreign_library(LUA ${sources}/lua5.4/src ${files})

file(GLOB files ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/*compress/*.c)
myriad_foreign_library(ZSTD ${sources}/libzstd/lib ${files})
target_compile_definitions(foreign_ZSTD PRIVATE ZSTD_DISABLE_ASM)

include_directories(SYSTEM ${sources}/xxhash)

if(MYRIAD_GRAPHICS)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources.sh ${sources} harfbuzz COMMAND_ERROR_IS_FATAL ANY)
  # HarfBuzz is one file of C++ that needs no C++ library, so the C compiler's driver builds it and links it.
  set(unused AAT BITMAP BORING_EXPANSION BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY COLOR FACE_COLLECT_UNICODES GETENV
      HINTING LANGUAGE_LONG LAYOUT_COLLECT_GLYPHS LAYOUT_FEATURE_PARAMS LAYOUT_UNUSED MATH META MT NAME OT_FONT_GLYPH_NAMES
      SETLOCALE STYLE SUBSET_LAYOUT VERTICAL)
  list(TRANSFORM unused PREPEND -DHB_NO_)
  separate_arguments(target_flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
  add_custom_command(OUTPUT ${foreign}/harfbuzz.o VERBATIM
    COMMAND ${CMAKE_C_COMPILER} ${target_flags} -std=c++11 -Os -w -DNDEBUG -fno-exceptions -fno-rtti -fno-threadsafe-statics
            ${unused} -c ${sources}/harfbuzz/src/harfbuzz.cc -o ${foreign}/harfbuzz.o)
  myriad_foreign_library(HARFBUZZ ${sources}/harfbuzz/src ${foreign}/harfbuzz.o)
  set_target_properties(foreign_HARFBUZZ PROPERTIES LINKER_LANGUAGE C)
endif()
