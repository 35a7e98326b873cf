# Only cglm's inline functions are used, so nothing of it is linked.
find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)

myriad_layer(render USES map rules view gpu ui)
target_include_directories(myriad_render SYSTEM PUBLIC ${CGLM_INCLUDE_DIR})
target_link_libraries(myriad_render PUBLIC m PRIVATE myriad_shaders)
