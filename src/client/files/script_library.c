#include "client/files/script_library.h"

#include "match/scripts.h"
#include "project/game.h"

#include <string.h>

TextFile script_last_good(Arena *arena, const TextFile *fresh, const TextFile *last, Diag *errors) {
    bool good =
        text_file_equals(fresh, last) || (text_file_expect_whole(fresh, last, errors) && script_check(fresh, errors));
    return text_file_copy(arena, good ? fresh : last);
}

static void insert_by_title(ScriptList *list, TextFile file, Label label) {
    int32_t at = list->files.count++;
    for (; at > 0 && strcmp(list->labels[at - 1].title, label.title) > 0; at--) {
        list->files.items[at] = list->files.items[at - 1];
        list->labels[at] = list->labels[at - 1];
    }
    list->files.items[at] = file;
    list->labels[at] = label;
}

static TextFile last_good_copy(Arena *arena, const TextFile *fresh, const ScriptList *last, Diag *errors) {
    if (!last) return text_file_copy(arena, fresh);
    const TextFile *old = text_files_find(last->files, fresh->file);
    if (old) return script_last_good(arena, fresh, old, errors);
    script_check(fresh, errors);
    return text_file_copy(arena, fresh);
}

static ScriptList make_list(Arena *arena, TextFiles games, TextFiles own, const ScriptList *last, Diag *errors) {
    int32_t count = games.count + own.count;
    ScriptList list = {{ARENA_ARRAY(arena, TextFile, count + 1), 0}, ARENA_ARRAY(arena, Label, count + 1)};
    for (int32_t i = 0; i < count; i++) {
        TextFile file =
            last_good_copy(arena, i < games.count ? &games.items[i] : &own.items[i - games.count], last, errors);
        insert_by_title(&list, file, script_label(arena, &file));
    }
    return list;
}

static TextFiles read_folder(Arena *arena, const GameFolder *game, const char *subfolder, Diag *errors) {
    TextFiles files;
    game_read_scripts(arena, game, subfolder, &files, errors);
    return files;
}

ScriptLibrary script_library_load(const GameFolder *game, const char *own_helpers, const ScriptLibrary *last) {
    Arena scratch = {0};
    ScriptLibrary script_library = {0};
    Diag *errors = &script_library.errors;
    const TextFiles none = {0};
    TextFiles own = own_helpers ? read_folder(&scratch, &(GameFolder){.own = own_helpers}, "", errors) : none;
    script_library.library = make_list(&script_library.arena, read_folder(&scratch, game, "scripts/lib", errors), none,
                                       last ? &last->library : NULL, errors);
    script_library.bots = make_list(&script_library.arena, read_folder(&scratch, game, "scripts/bots", errors), none,
                                    last ? &last->bots : NULL, errors);
    script_library.helpers = make_list(&script_library.arena, read_folder(&scratch, game, "scripts/helpers", errors),
                                       own, last ? &last->helpers : NULL, errors);
    arena_free(&scratch);
    return script_library;
}

int32_t script_list_find(const ScriptList *list, const char *name) {
    for (int32_t i = 0; i < list->files.count; i++)
        if (!strcmp(path_name(list->files.items[i].file), name)) return i;
    return -1;
}
