/* The player's settings (interface, sound, graphics, key bindings and the last skirmish set-up), and their text form.
 */
#pragma once

#include "client/audio/volume.h"
#include "client/controls/bindings.h"
#include "match/match.h"
#include "render/lighting.h"

enum { SETUP_SEATS = 8, SETUP_TEAMS = 4, SETUP_MAX_SEED = 999999999, FILE_NAME_SIZE = 256 };

/* A skirmish as its set-up screen leaves it. */
typedef struct Setup {
    char map[FILE_NAME_SIZE]; /* a file's name in the game's `levels`; empty for the first map */
    bool random;              /* a generated map instead */
    int seed, starts, land;   /* of the generated map */
    Seat seats[SETUP_SEATS];  /* from player 1. CONTROLLER_NONE is the person at the window, and team 0 is alone */
    char bots[SETUP_SEATS][FILE_NAME_SIZE]; /* of each CONTROLLER_BOT: a file's name in the game's `scripts/bots` */
    Choices choices; /* the factions and options that have been picked; the rules may have lost some */
} Setup;

/* Percentages. */
enum { UI_SCALE_MIN = 70, UI_SCALE_MAX = 200, PAN_SPEED_MIN = 25, PAN_SPEED_MAX = 300 };

typedef struct Settings {
    int ui_scale_percent; /* of the size that suits the window */
    bool full_screen;
    int volume_percent;
    int part_volume_percents[VOLUME_COUNT];
    bool edge_pan;
    int pan_speed_percent;
    bool hints;
    int hints_learnt;              /* a bit for each Lesson */
    bool side_colours;             /* three colours that anyone can tell apart, for self, allies and enemies */
    char language[FILE_NAME_SIZE]; /* a file's name in the game's `languages`, less its `.po`; empty for English */
    char name[FILE_NAME_SIZE];     /* that other players see */
    int quality;                   /* Quality */
    char adapter[FILE_NAME_SIZE];  /* a part of the name of the graphics adapter to try first; empty for the best */
    Lighting lighting;
    bool frame_times;
    Setup setup;
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* A line that has an error is reported and leaves its setting alone; the other lines still count. */
bool settings_parse(const char *file, const char *text, size_t size, Settings *settings, Diag *diag);
char *settings_format(Arena *arena, const Settings *settings);
/* `text`, which must parse, with only those records rewritten in which `after` differs from `before`. */
char *settings_edit(Arena *arena, const char *text, const Settings *before, const Settings *after);

/* The file that keeps one game's settings. A change rewrites only its own lines, so comments and edits by hand stay. A
 * file that cannot be read whole is never written over: it is renamed first. */
typedef struct SettingsFile {
    const char *path;   /* NULL keeps nothing */
    const char *shared; /* is read while there is no file at `path`, and never written; may be NULL */
    Settings kept;
} SettingsFile;

/* Returns the defaults, changed by as much of the file as parses. Set the two paths first. A missing file is no error.
 */
Settings settings_file_load(SettingsFile *file, Diag *diag);
/* Writes only settings that differ from those last loaded or offered, so a failure is reported once. */
bool settings_file_save(SettingsFile *file, const Settings *settings, Diag *diag);

/* The path of the shared settings file, from which all games start. NULL if the system names no folder for settings. */
const char *settings_file_path(Arena *arena);
