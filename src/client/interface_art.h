/* A game's art for the interface, read from its folder: the pictures that the UI draws by path. */
#pragma once

#include "client/console.h"
#include "os/game_folder.h"

/* The longest side of a picture's file. */
enum { INTERFACE_PICTURE_MAX_SIDE = 4096 };

typedef struct InterfaceArt InterfaceArt;

/* Gives `ui` the art of `game`. What cannot be loaded is reported in `console`. */
InterfaceArt *interface_art_create(Ui *ui, const GameFolder *game, Console *console);
void interface_art_destroy(InterfaceArt *art);

/* The pictures of `match_art`, which a server sent, come before the game's own. It may be NULL, and must last until the
 * next call. */
void interface_art_use_match(InterfaceArt *art, const GameFolder *match_art);
/* Reads the files again, from the next frame on. */
void interface_art_reload(InterfaceArt *art);
