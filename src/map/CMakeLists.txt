myriad_layer(map)
file(GLOB generator CONFIGURE_DEPENDS generator/*.c)
target_sources(myriad_map PRIVATE ${generator})
