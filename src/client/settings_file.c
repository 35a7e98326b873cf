#include "client/settings_file.h"

#include "os/file.h"

#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

static const char *spare_path(Arena *arena, const char *path) {
    const char *spare = arena_format(arena, "%s.old", path);
    for (int number = 2; file_exists(spare); number++) spare = arena_format(arena, "%s.old%d", path, number);
    return spare;
}

Settings settings_file_load(SettingsFile *file, const char *path, Diag *diag) {
    *file = (SettingsFile){path, .kept = settings_default()};
    if (!path || !file_exists(path)) return file->kept;
    Arena scratch = {0};
    FileContents contents;
    file->faulty = !file_read(&scratch, path, LARGEST_FILE, &contents, diag) ||
                   !settings_parse(path, contents.bytes, contents.size, &file->kept, diag);
    if (file->faulty)
        diag_error(diag, NOWHERE,
                   "defaults stand in for the settings that could not be read; if a setting changes, "
                   "the file is kept as %s",
                   spare_path(&scratch, path));
    arena_free(&scratch);
    return file->kept;
}

static bool write_text(SettingsFile *file, Arena *scratch, const char *text, Diag *diag) {
    if (file->faulty && file_exists(file->path) && !file_rename(file->path, spare_path(scratch, file->path), diag))
        return false;
    file->faulty = false;
    return folder_make_for(file->path, diag) && file_replace(file->path, text, strlen(text), diag);
}

bool settings_file_save(SettingsFile *file, const Settings *settings, Diag *diag) {
    Arena scratch = {0};
    const char *text = settings_format(&scratch, settings);
    bool saved = !file->path || strcmp(text, settings_format(&scratch, &file->kept)) == 0 ||
                 write_text(file, &scratch, text, diag);
    file->kept = *settings;
    arena_free(&scratch);
    return saved;
}

const char *settings_file_path(Arena *arena) {
    const char *folder = folder_of_settings(arena);
    return folder ? path_join(arena, folder, "myriad/settings.txt") : NULL;
}
