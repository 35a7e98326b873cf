myriad_layer(match USES os map rules view sim ai script)
