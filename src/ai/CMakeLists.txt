myriad_layer(ai USES map rules view)
