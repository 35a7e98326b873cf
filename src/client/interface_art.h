/* A game's art for the interface, read from its folder: its theme, fonts and cursors, and the pictures that the UI
 * draws by path. */
#pragma once

#include "client/console.h"
#include "client/cursors.h"

/* The longest side of a picture's file. */
enum { INTERFACE_PICTURE_MAX_SIDE = 4096 };

typedef struct InterfaceArt InterfaceArt;

/* Gives `ui` its font and the art of `game`. What cannot be loaded is reported in `console`. */
InterfaceArt *interface_art_create(Ui *ui, const GameFolder *game, const SystemFonts *system_fonts, Console *console);
void interface_art_destroy(InterfaceArt *art);

/* Call before each frame. It loads what the `[interface]` of `rules` names, unless that is loaded already.
 * `language` is the name of the translation, as "ja" or "zh_TW". */
void interface_art_follow(InterfaceArt *art, const Rules *rules, const char *language);
/* They last until the next interface_art_follow. */
const Cursors *interface_art_cursors(const InterfaceArt *art);

/* The pictures of `match_art`, which a server sent, come before the game's own. It may be NULL, and must last until the
 * next call. Nothing else is taken from it, so a server's font never reaches the font parser. */
void interface_art_use_match(InterfaceArt *art, const GameFolder *match_art);
/* Reads the files again, from the next frame on. */
void interface_art_reload(InterfaceArt *art);
