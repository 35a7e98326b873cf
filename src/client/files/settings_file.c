#include "client/files/settings_file.h"

#include "os/file.h"

#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

static const char *spare_path(Arena *arena, const char *path) {
    const char *spare = arena_format(arena, "%s.old", path);
    for (int number = 2; file_exists(spare); number++) spare = arena_format(arena, "%s.old%d", path, number);
    return spare;
}

/* NULL if there is neither file. */
static const char *source_path(const SettingsFile *file) {
    if (file->path && file_exists(file->path)) return file->path;
    return file->shared && file_exists(file->shared) ? file->shared : NULL;
}

/* The file's text, or NULL if it has an error. */
static const char *read_file(Arena *arena, const char *path, Settings *settings, Diag *diag) {
    FileContents contents;
    bool whole = file_read(arena, path, LARGEST_FILE, &contents, diag) &&
                 settings_parse(path, contents.bytes, contents.size, settings, diag);
    return whole ? contents.bytes : NULL;
}

Settings settings_file_load(SettingsFile *file, Diag *diag) {
    Arena scratch = {0};
    const char *source = source_path(file);
    file->kept = settings_default();
    if (source && !read_file(&scratch, source, &file->kept, diag))
        diag_error(diag, NOWHERE,
                   "defaults stand in for the settings that could not be read; if a setting changes, "
                   "the file is kept as %s",
                   source == file->path ? spare_path(&scratch, source) : source);
    arena_free(&scratch);
    return file->kept;
}

static bool write_changes(const SettingsFile *file, const Settings *settings, Arena *scratch, Diag *diag) {
    const char *source = source_path(file);
    Settings stored = settings_default();
    const char *old = source ? read_file(scratch, source, &stored, &(Diag){0}) : NULL;
    if (source == file->path && !old && !file_rename(source, spare_path(scratch, source), diag)) return false;
    const char *text = old ? settings_edit(scratch, old, &file->kept, settings) : settings_format(scratch, settings);
    return folder_make_for(file->path, diag) && file_replace(file->path, text, strlen(text), diag);
}

bool settings_file_save(SettingsFile *file, const Settings *settings, Diag *diag) {
    /* Most frames end here. Bytes that differ only in padding are told apart by their text. */
    if (!file->path || !memcmp((const char *)settings, (const char *)&file->kept, sizeof *settings)) return true;
    Arena scratch = {0};
    bool saved = !strcmp(settings_format(&scratch, settings), settings_format(&scratch, &file->kept)) ||
                 write_changes(file, settings, &scratch, diag);
    memcpy(&file->kept, settings, sizeof *settings);
    arena_free(&scratch);
    return saved;
}

const char *settings_file_path(Arena *arena) {
    const char *folder = folder_of_settings(arena);
    return folder ? path_join(arena, folder, "myriad/settings.txt") : NULL;
}
