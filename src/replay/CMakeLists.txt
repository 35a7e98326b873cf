myriad_layer(replay USES os view match save)
