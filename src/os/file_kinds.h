/* The extensions of each kind of file that a game may hold, as lists for path_has_extension. */
#pragma once

#define SOUND_EXTENSIONS ".wav .ogg .oga .opus .flac .mp3"
#define PICTURE_EXTENSIONS ".png .jpg .jpeg .tga .bmp .gif"
#define FONT_EXTENSIONS ".ttf .otf .ttc"
#define MODEL_EXTENSIONS ".glb .gltf .obj .fbx .dae .stl .ply .3ds .blend"
/* What a model's file may refer to, besides pictures. */
#define MODEL_PART_EXTENSIONS ".bin .mtl .psd"
