myriad_layer(client USES os map rules view match gpu ui render audio)
