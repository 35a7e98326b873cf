#include "client/shelf.h"

#include "match/game.h"
#include "match/scripting.h"

#include <string.h>

TextFile script_last_good(Arena *arena, const TextFile *fresh, const TextFile *last, Diag *faults) {
    bool good =
        text_file_equals(fresh, last) || (text_file_expect_whole(fresh, last, faults) && script_check(fresh, faults));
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

static TextFile vetted(Arena *arena, const TextFile *fresh, const ScriptList *last, Diag *faults) {
    if (!last) return text_file_copy(arena, fresh);
    const TextFile *old = text_files_find(last->files, fresh->file);
    if (old) return script_last_good(arena, fresh, old, faults);
    script_check(fresh, faults);
    return text_file_copy(arena, fresh);
}

static ScriptList shelve(Arena *arena, TextFiles games, TextFiles own, const ScriptList *last, Diag *faults) {
    int32_t count = games.count + own.count;
    ScriptList list = {{ARENA_ARRAY(arena, TextFile, count + 1), 0}, ARENA_ARRAY(arena, Label, count + 1)};
    for (int32_t i = 0; i < count; i++) {
        TextFile file = vetted(arena, i < games.count ? &games.items[i] : &own.items[i - games.count], last, faults);
        insert_by_title(&list, file, script_label(arena, &file));
    }
    return list;
}

static TextFiles read_folder(Arena *arena, const GameFolder *game, const char *subfolder, Diag *faults) {
    TextFiles files;
    game_read_scripts(arena, game, subfolder, &files, faults);
    return files;
}

Shelf shelf_load(const GameFolder *game, const char *own_helpers, const Shelf *last) {
    Arena scratch = {0};
    Shelf shelf = {0};
    Diag *faults = &shelf.faults;
    const TextFiles none = {0};
    TextFiles own = own_helpers ? read_folder(&scratch, &(GameFolder){.own = own_helpers}, "", faults) : none;
    shelf.library = shelve(&shelf.arena, read_folder(&scratch, game, "scripts/lib", faults), none,
                           last ? &last->library : NULL, faults);
    shelf.bots = shelve(&shelf.arena, read_folder(&scratch, game, "scripts/bots", faults), none,
                        last ? &last->bots : NULL, faults);
    shelf.helpers = shelve(&shelf.arena, read_folder(&scratch, game, "scripts/helpers", faults), own,
                           last ? &last->helpers : NULL, faults);
    arena_free(&scratch);
    return shelf;
}

int32_t script_list_find(const ScriptList *list, const char *name) {
    for (int32_t i = 0; i < list->files.count; i++)
        if (!strcmp(path_name(list->files.items[i].file), name)) return i;
    return -1;
}
