myriad_layer(match USES os map rules view sim ai script)
target_link_libraries(myriad_match PRIVATE PkgConfig::ZSTD)
