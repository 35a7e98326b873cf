myriad_layer(match USES os map rules view)
target_link_libraries(myriad_match PUBLIC $<TARGET_NAME_IF_EXISTS:myriad_sim>)
