myriad_layer(rules)
