pkg_check_modules(GRAPHICS_APIS REQUIRED IMPORTED_TARGET vulkan glesv2 egl)
file(GLOB backends CONFIGURE_DEPENDS vulkan/*.c gles/*.c)

myriad_layer(gpu)
target_sources(myriad_gpu PRIVATE ${backends})
target_link_libraries(myriad_gpu PRIVATE PkgConfig::GRAPHICS_APIS)
