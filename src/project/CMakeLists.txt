myriad_layer(project USES os map rules script match)
