pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
file(GLOB sdl_sources CONFIGURE_DEPENDS sdl/*.c)

myriad_layer(platform)
target_sources(myriad_platform PRIVATE ${sdl_sources})
target_link_libraries(myriad_platform PRIVATE PkgConfig::SDL2)
