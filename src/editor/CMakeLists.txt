myriad_layer(editor USES os map nav rules view match gpu ui render client)
file(GLOB screens CONFIGURE_DEPENDS screens/*.c)
target_sources(myriad_editor PRIVATE ${screens})
