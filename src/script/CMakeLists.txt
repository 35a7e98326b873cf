myriad_layer(script USES map rules view)
target_link_libraries(myriad_script PRIVATE PkgConfig::LUA m)
