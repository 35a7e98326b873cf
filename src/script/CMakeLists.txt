myriad_layer(script USES map rules view PARTS api check sandbox)
target_link_libraries(myriad_script PRIVATE PkgConfig::LUA m)
