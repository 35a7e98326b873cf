myriad_layer(map)
