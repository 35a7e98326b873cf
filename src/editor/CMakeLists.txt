myriad_layer(editor USES os map nav rules view match project gpu ui render client PARTS screens)
