pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET GLOBAL sndfile)

myriad_layer(asset USES os)
target_link_libraries(myriad_asset PRIVATE PkgConfig::SNDFILE m)
