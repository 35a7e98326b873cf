#include "match/game.h"

#include "base/text.h"
#include "os/file.h"

#include <string.h>

const char *game_default_folder(Arena *arena, Diag *diag) {
    const char *folder = folder_of_program(arena, diag);
    return folder ? arena_format(arena, "%s/game", folder) : NULL;
}

static bool load_rules(Arena *arena, Arena *scratch, const char *folder, Rules *rules, Diag *diag) {
    TextFiles files;
    return folder_read_texts(scratch, folder, ".ini", &files, diag) &&
           rules_parse(arena, files.items, files.count, rules, diag) &&
           (rules->type_count || diag_error(diag, (Where){.file = folder}, "no `.ini` file here defines a unit"));
}

bool game_load_rules(Arena *arena, const char *folder, Rules *rules, Diag *diag) {
    Arena scratch = {0};
    size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] == '/' ? "" : "/";
    bool loaded = load_rules(arena, &scratch, arena_format(&scratch, "%s%srules", folder, slash), rules, diag);
    arena_free(&scratch);
    return loaded;
}

bool game_load_level(Arena *arena, const char *path, Level *level, Diag *diag) {
    Arena scratch = {0};
    FileContents contents;
    bool loaded = file_read(&scratch, path, TEXT_MAX_SIZE, &contents, diag) &&
                  level_parse(arena, path, contents.bytes, contents.size, level, diag);
    arena_free(&scratch);
    return loaded;
}
