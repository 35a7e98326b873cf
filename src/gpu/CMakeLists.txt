pkg_check_modules(VULKAN REQUIRED IMPORTED_TARGET vulkan)
file(GLOB vulkan_sources CONFIGURE_DEPENDS vulkan/*.c)

myriad_layer(gpu)
target_sources(myriad_gpu PRIVATE ${vulkan_sources})
target_link_libraries(myriad_gpu PRIVATE PkgConfig::VULKAN)
