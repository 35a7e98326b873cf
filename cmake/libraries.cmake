# The libraries that every build needs: PkgConfig::LUA, PkgConfig::ZSTD and the header of xxHash. A build for another
# machine compiles them from Debian's sources, which it fetches once into build/sources.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54)
  pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
  return()
endif()

set(sources ${PROJECT_SOURCE_DIR}/build/sources)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources.sh ${sources} lua5.4 libzstd xxhash
                COMMAND_ERROR_IS_FATAL ANY)

function(myriad_foreign_library alias folder)
  add_library(foreign_${alias} STATIC ${ARGN})
  add_library(PkgConfig::${alias} ALIAS foreign_${alias})
  target_include_directories(foreign_${alias} SYSTEM PUBLIC ${folder} ${PROJECT_BINARY_DIR}/foreign)
  target_compile_options(foreign_${alias} PRIVATE -w)
  set_target_properties(foreign_${alias} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Debian's luaconf.h asks where modules are installed, and scripts load none.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/foreign/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
file(GLOB files ${sources}/lua5.4/src/*.c)
list(FILTER files EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib)\\.c$")
myriad_foreign_library(LUA ${sources}/lua5.4/src ${files})

file(GLOB files ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/*compress/*.c)
myriad_foreign_library(ZSTD ${sources}/libzstd/lib ${files})
target_compile_definitions(foreign_ZSTD PRIVATE ZSTD_DISABLE_ASM)

include_directories(SYSTEM ${sources}/xxhash)

# These two are headers alone. They are linked into a folder of their own, since the rest of the system's would not do.
if(MYRIAD_GRAPHICS)
  find_path(STB_FOLDER stb_image.h PATHS /usr/include/stb REQUIRED)
  find_path(CGLM_FOLDER cglm.h PATHS /usr/include/cglm REQUIRED)
  file(CREATE_LINK ${STB_FOLDER} ${PROJECT_BINARY_DIR}/foreign/stb SYMBOLIC)
  file(CREATE_LINK ${CGLM_FOLDER} ${PROJECT_BINARY_DIR}/foreign/cglm SYMBOLIC)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/foreign/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_truetype.h>
]])
  myriad_foreign_library(STB ${PROJECT_BINARY_DIR}/foreign ${PROJECT_BINARY_DIR}/foreign/stb.c)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/foreign)
endif()
