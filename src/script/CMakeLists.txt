pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54)

myriad_layer(script USES map rules view)
target_link_libraries(myriad_script PRIVATE PkgConfig::LUA m)
