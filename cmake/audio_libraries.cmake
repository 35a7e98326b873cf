# What every build with sound decodes Ogg Opus with: PkgConfig::OPUSFILE, which brings libopus and libogg along.
if(NOT MYRIAD_SOURCE_LIBRARIES)
  pkg_check_modules(OPUSFILE REQUIRED IMPORTED_TARGET GLOBAL opusfile opus ogg)
  return()
endif()

execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources.sh ${sources} opusfile opus libogg
                COMMAND_ERROR_IS_FATAL ANY)
set(files info.c internal.c opusfile.c stream.c)
list(TRANSFORM files PREPEND ${sources}/opusfile/src/)
myriad_foreign_library(OPUSFILE ${sources}/opusfile/include ${files})

if(NOT EMSCRIPTEN)
  # The importers need these two whole, so they are among the libraries that are built beforehand.
  pkg_check_modules(OPUS REQUIRED IMPORTED_TARGET GLOBAL opus ogg)
  target_link_libraries(foreign_OPUSFILE PUBLIC PkgConfig::OPUS)
  return()
endif()

# A browser only decodes. SILK's files are many and small, so they are compiled together.
set(opus ${sources}/opus)
set(celt bands celt celt_decoder celt_lpc cwrs entcode entdec entenc kiss_fft laplace mathops mdct modes pitch quant_bands
    rate vq)
set(api opus opus_decoder opus_multistream opus_multistream_decoder)
list(TRANSFORM celt REPLACE .+ ${opus}/celt/\\0.c)
list(TRANSFORM api REPLACE .+ ${opus}/src/\\0.c)
file(GLOB silk ${opus}/silk/*.c)
list(FILTER silk EXCLUDE REGEX "/(enc_API|encode_[a-z]*|init_encoder|control_[a-zA-Z_]*|debug|NSQ[a-z_]*|VAD)\\.c$")
list(TRANSFORM silk REPLACE .+ "#include \"\\0\"\n")
string(JOIN "" silk ${silk})
file(CONFIGURE OUTPUT ${foreign}/silk.c CONTENT "${silk}")
file(CONFIGURE OUTPUT ${foreign}/ogg/config_types.h CONTENT "#include <stdint.h>
typedef int16_t ogg_int16_t;\ntypedef uint16_t ogg_uint16_t;\ntypedef int32_t ogg_int32_t;
typedef uint32_t ogg_uint32_t;\ntypedef int64_t ogg_int64_t;\ntypedef uint64_t ogg_uint64_t;\n")
myriad_foreign_library(OPUS "${opus}/include;${sources}/libogg/include" ${celt} ${api} ${foreign}/silk.c
                       ${sources}/libogg/src/framing.c)
target_include_directories(foreign_OPUS PRIVATE ${opus}/celt ${opus}/silk ${opus}/silk/float)
target_compile_definitions(foreign_OPUS PRIVATE OPUS_BUILD VAR_ARRAYS HAVE_LRINTF ENABLE_HARDENING)
target_link_libraries(foreign_OPUSFILE PUBLIC foreign_OPUS)
