myriad_layer(render USES map rules view gpu asset ui)
target_link_libraries(myriad_render PRIVATE myriad_shaders)
