myriad_layer(view USES map rules)
