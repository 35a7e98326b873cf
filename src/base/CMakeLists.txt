myriad_layer(base)
