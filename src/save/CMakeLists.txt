myriad_layer(save USES os map rules view match)
target_link_libraries(myriad_save PRIVATE PkgConfig::ZSTD)
