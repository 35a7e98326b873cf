myriad_layer(client USES os map rules view match gpu ui render audio)
file(GLOB screens CONFIGURE_DEPENDS screens/*.c)
target_sources(myriad_client PRIVATE ${screens})
