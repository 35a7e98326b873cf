myriad_layer(nav USES map)
