/* The things that icons, cursors and the logo are made of. Tools and weapons point up. */
#pragma once

#include "painter.h"

extern const Shape LOGS[], HAM[], COINS[], BLOCKS[], WHEAT[];
extern const Shape SWORD[], ARROW[], AXE[], PICK[], HAMMER[], SAW[], PLOUGH[], BARROW[], MAIL_SHIRT[], HORN[];
extern const Shape RED_SHIELD[], BLUE_SHIELD[], GREEN_SHIELD[], CROWN[], TOWN_HOUSE[], KEEP[], PEAKS[], HORSE_HEAD[];
extern const Shape BANNER[], STAR[], CROSS[], HEART[], POINTER[], BAN[];
