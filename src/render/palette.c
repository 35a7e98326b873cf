#include "render/palette.h"

#include "base/limits.h"

/* The first eight follow Okabe and Ito's set for colour-blind readers. No sixteen hues are safe by themselves, so the
 * rest differ from their nearest in lightness too. */
static const Colour COLOURS[PLAYER_SLOTS] = {
    [NEUTRAL] = COLOUR(0x9a9690),
    COLOUR(0x1f7fe0),
    COLOUR(0xe8531a),
    COLOUR(0xf0e442),
    COLOUR(0xcc79a7),
    COLOUR(0x7fd0f5),
    COLOUR(0x009e73),
    COLOUR(0xe69f00),
    COLOUR(0x2c2c34),
    COLOUR(0xffffff),
    COLOUR(0x332288),
    COLOUR(0x882255),
    COLOUR(0xffc8b4),
    COLOUR(0x0c5230),
    COLOUR(0xa05cff),
    COLOUR(0x6e3c0a),
    COLOUR(0x9cf5c8),
};

Colour palette_player(int player) {
    return COLOURS[player];
}
