myriad_layer(map PARTS generator import)
