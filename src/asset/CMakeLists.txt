pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
# Only cglm's inline functions are used, so nothing of it is linked.
find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)

myriad_layer(asset USES os)
target_include_directories(myriad_asset SYSTEM PUBLIC ${CGLM_INCLUDE_DIR})
target_link_libraries(myriad_asset PUBLIC m PRIVATE PkgConfig::ASSIMP PkgConfig::SNDFILE PkgConfig::STB)
