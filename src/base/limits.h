/* The engine's stated limits. Memory follows a match's own size, not these. */
#pragma once

enum {
    MAX_MAP_SIDE = 2048,
    MAX_UNITS = 1 << 20,
    MAX_PLAYERS = 16,
    /* Players and teams count from 1, and 0 is the neutral one. */
    NEUTRAL = 0,
    PLAYER_NUMBERS = MAX_PLAYERS + 1,
    /* The size of a name's buffer, terminator included. */
    NAME_SIZE = 64,
};
