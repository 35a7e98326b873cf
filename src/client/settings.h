/* What a player chooses once and keeps, and its text form. */
#pragma once

#include "client/bindings.h"
#include "match/match.h"

enum { SETUP_SEATS = 8, PLAYER_NAME_SIZE = 40, MAP_NAME_SIZE = 256 };

/* A skirmish as its set-up screen leaves it. */
typedef struct Setup {
    char map[MAP_NAME_SIZE]; /* a file's name in the game's `levels`; empty for a random map */
    int seed, starts;        /* of a random map */
    Seat seats[SETUP_SEATS]; /* from player 1; CONTROLLER_NONE is the person at the window */
} Setup;

typedef struct Settings {
    int ui_scale_percent; /* of the size that suits the window */
    bool full_screen;
    int volume_percent;
    bool edge_pan;
    int pan_speed_percent;
    bool hints;
    char language[NAME_SIZE]; /* a file's name in the game's `languages`, less its `.po`; empty for English */
    char player_name[PLAYER_NAME_SIZE];
    Setup setup;
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* A line that is at fault is reported and leaves its setting alone, and the other lines still count. */
bool settings_parse(const char *file, const char *text, size_t size, Settings *settings, Diag *diag);
char *settings_format(Arena *arena, const Settings *settings);
