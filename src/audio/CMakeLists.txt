myriad_layer(audio USES asset)
target_link_libraries(myriad_audio PRIVATE m)
