/* The file that keeps the settings. One that cannot be read whole is never written over: it is renamed first. */
#pragma once

#include "client/settings.h"

typedef struct SettingsFile {
    const char *path; /* NULL keeps nothing */
    Settings kept;
    bool faulty;
} SettingsFile;

/* The defaults, changed by as much of the file as makes sense. That there is no file is no fault. */
Settings settings_file_load(SettingsFile *file, const char *path, Diag *diag);
/* Writes only settings that differ from those last loaded or offered, so a failure is reported once. */
bool settings_file_save(SettingsFile *file, const Settings *settings, Diag *diag);

/* Where the user's own is kept. NULL if the system names no folder for settings. */
const char *settings_file_path(Arena *arena);
