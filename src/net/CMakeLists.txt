pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets)

myriad_layer(net USES os view match)
target_sources(myriad_net PRIVATE websocket/websocket.c)
target_compile_definitions(myriad_net PRIVATE _DEFAULT_SOURCE MYRIAD_VERSION="${PROJECT_VERSION}")
target_link_libraries(myriad_net PRIVATE PkgConfig::WEBSOCKETS)
