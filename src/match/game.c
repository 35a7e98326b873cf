#include "match/game.h"

#include "base/text.h"
#include "os/file.h"

#include <string.h>

const char *game_default_folder(Arena *arena, Diag *diag) {
    const char *folder = folder_of_program(arena, diag);
    return folder ? arena_format(arena, "%s/game", folder) : NULL;
}

static bool is_rules_file(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && span_is(span_of(extension), ".ini");
}

static bool load_rules(Arena *arena, Arena *scratch, const char *folder, Rules *rules, Diag *diag) {
    FolderList list;
    if (!folder_list(scratch, folder, &list, diag)) return false;
    RulesFile *files = ARENA_ARRAY(scratch, RulesFile, list.count);
    int32_t count = 0;
    for (int32_t index = 0; index < list.count; index++) {
        if (!is_rules_file(list.names[index])) continue;
        const char *path = arena_format(scratch, "%s/%s", folder, list.names[index]);
        FileContents contents;
        if (!file_read(scratch, path, TEXT_MAX_SIZE, &contents, diag)) return false;
        files[count++] = (RulesFile){path, contents.bytes, contents.size};
    }
    return rules_parse(arena, files, count, rules, diag) &&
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
