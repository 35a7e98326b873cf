/* The file that keeps one game's settings. A change rewrites only its own lines, so comments and edits by hand stay. A
 * file that cannot be read whole is never written over: it is renamed first. */
#pragma once

#include "client/files/settings.h"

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
