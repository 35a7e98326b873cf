# A project of its own, which `make windows` builds first: the larger libraries of the Windows program, compiled from
# Debian's sources with only what Myriad uses. They are installed with pkg-config files, so the main build finds them as
# it does on Linux.
cmake_minimum_required(VERSION 3.22)
project(WindowsLibraries LANGUAGES NONE)
include(ExternalProject)
include(../windows.cmake)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
set(sources ${root}/build/sources)

# Reading windows.h takes most of a small file's time. These leave out nine tenths of it.
set(lean "-DWIN32_LEAN_AND_MEAN -D_X86INTRIN_H_INCLUDED")

# library(PACKAGE [AFTER package...] [FOLDER of its CMakeLists.txt] [FLAGS for C] [OPTIONS name=value...] [OFF name...])
function(library package)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "FOLDER;FLAGS" "AFTER;OPTIONS;OFF")
  execute_process(COMMAND ${root}/tools/fetch-sources.sh ${sources} ${package} COMMAND_ERROR_IS_FATAL ANY)
  if(NOT library_FOLDER)
    set(library_FOLDER ${sources}/${package})
  endif()
  list(TRANSFORM library_OFF APPEND =OFF)
  set(options CMAKE_TOOLCHAIN_FILE=${root}/cmake/windows.cmake CMAKE_INSTALL_PREFIX=${WINDOWS_LIBRARIES}
      CMAKE_BUILD_TYPE=Release "CMAKE_C_FLAGS_RELEASE=-O1 -DNDEBUG -w ${lean} ${library_FLAGS}"
      BUILD_SHARED_LIBS=OFF BUILD_TESTING=OFF ${library_OPTIONS} ${library_OFF})
  list(TRANSFORM options PREPEND -D)
  ExternalProject_Add(${package} PREFIX ${package} SOURCE_DIR ${library_FOLDER} DEPENDS ${library_AFTER}
    CMAKE_ARGS ${options} LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_MERGED_STDOUTERR ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()

# Replaces text in a file of the sources, once. It stops the build if a new version lacks that text.
function(patch file old new)
  file(READ ${sources}/${file} text)
  string(FIND "${text}" "${new}" patched_at)
  string(FIND "${text}" "${old}" found_at)
  if(patched_at GREATER_EQUAL 0)
    return()
  elseif(found_at LESS 0)
    message(FATAL_ERROR "${file} has changed, so its patch in ${CMAKE_CURRENT_LIST_FILE} must be reviewed")
  endif()
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${sources}/${file} "${text}")
endfunction()

execute_process(COMMAND ${root}/tools/fetch-sources.sh ${sources} zlib COMMAND_ERROR_IS_FATAL ANY)
library(assimp FOLDER ${PROJECT_SOURCE_DIR}/assimp OPTIONS SOURCES=${sources})

library(cjson OPTIONS ENABLE_HIDDEN_SYMBOLS=ON OFF ENABLE_CJSON_TEST ENABLE_CUSTOM_COMPILER_FLAGS ENABLE_PUBLIC_SYMBOLS)
library(meshoptimizer OPTIONS "CMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG -w")

# Without SDL_LIBC it has its own functions, as in its official builds, and need not look for 300 of the system's.
library(libsdl2 FLAGS -DSDL_DISABLE_IMMINTRIN_H OPTIONS SDL2_DISABLE_SDL2MAIN=ON
  OFF SDL_SHARED SDL_TEST SDL_LIBC SDL_RENDER SDL_DIRECTX SDL_3DNOW SDL_JOYSTICK SDL_HAPTIC SDL_HIDAPI SDL_SENSOR SDL_POWER
      SDL_XINPUT SDL_LOCALE SDL_MISC SDL_FILESYSTEM)

library(mbedtls OFF ENABLE_PROGRAMS ENABLE_TESTING MBEDTLS_FATAL_WARNINGS)
library(libwebsockets AFTER mbedtls
  OPTIONS LWS_WITH_MBEDTLS=ON LWS_IPV6=ON LWS_WITHOUT_TESTAPPS=ON DISABLE_WERROR=ON
          MBEDTLS_INCLUDE_DIRS=${WINDOWS_LIBRARIES}/include
  OFF LWS_WITH_SHARED LWS_WITH_HTTP2 LWS_UNIX_SOCK LWS_WITH_LEJP LWS_WITH_LEJP_CONF LWS_WITH_DIR LWS_WITH_SYS_SMD)
# When a socket closes, libwebsockets 4.1 moves its last one into the gap, but leaves it tied to the Winsock event of its
# old place, where it is no longer heard. This ties it to its new place.
patch(libwebsockets/lib/plat/windows/windows-sockets.c "pt->fds_count--;"
  "if ((unsigned)m < --pt->fds_count) lws_plat_change_pollfd(context, wsi_from_fd(context, pt->fds[m].fd), &pt->fds[m]);")
# With Mbed TLS it has no other way to the server's certificates, which Windows is to judge.
patch(libwebsockets/lib/core-net/wsi.c " && !defined(LWS_WITH_MBEDTLS)\nlws_tls_conn*" " /* any */\nlws_tls_conn*")
# Its own functions for Mbed TLS call `read` and `write`, which take no socket on Windows. Mbed TLS has right ones.
patch(libwebsockets/lib/tls/mbedtls/wrapper/platform/ssl_pm.c "lws_plat_mbedtls_net_send,\n\t\t\tlws_plat_mbedtls_net_recv"
  "mbedtls_net_send, mbedtls_net_recv")
# These two install no pkg-config file on Windows.
function(describe name libraries)
  file(CONFIGURE OUTPUT ${WINDOWS_LIBRARIES}/lib/pkgconfig/${name}.pc CONTENT "Name: ${name}\nDescription:\nVersion: 0
Cflags: -I${WINDOWS_LIBRARIES}/include\nLibs: -L${WINDOWS_LIBRARIES}/lib ${libraries}\n")
endfunction()
describe(libwebsockets "-lwebsockets_static -luserenv -liphlpapi")
describe(mbedtls "-lmbedtls -lmbedx509 -lmbedcrypto -lws2_32")

# FLAC and WAV are cheap to decode, and a packed game has neither, so their libraries go without optimisation.
library(libogg OFF INSTALL_DOCS)
library(libvorbis AFTER libogg)
library(flac AFTER libogg FLAGS -O0
  OFF BUILD_CXXLIBS BUILD_PROGRAMS BUILD_EXAMPLES BUILD_DOCS INSTALL_MANPAGES WITH_ASM WITH_FORTIFY_SOURCE WITH_STACK_PROTECTOR)
library(opus OFF OPUS_STACK_PROTECTOR OPUS_X86_MAY_HAVE_SSE4_1 OPUS_X86_MAY_HAVE_AVX)
# Its release lacks this file, which only chose a default build type.
patch(opus/CMakeLists.txt "include(opus_buildtype.cmake)" "# no default build type")
library(libsndfile AFTER libvorbis flac opus FLAGS "-O0 -DFLAC__NO_DLL"
  OFF BUILD_PROGRAMS BUILD_EXAMPLES ENABLE_MPEG ENABLE_CPACK)
library(mpg123 FOLDER ${sources}/mpg123/ports/cmake OFF BUILD_LIBOUT123 BUILD_PROGRAMS)
