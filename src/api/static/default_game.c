/* A program that links the static library may lie anywhere, so this file is compiled again as it is installed. */
#include "myriad/myriad.h"

const char *myr_default_game(void) {
    return MYRIAD_DEFAULT_GAME;
}
