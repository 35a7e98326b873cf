#include "os/model_path.h"

#include <string.h>

const ModelOptions *model_path_unbaked_section(const GameFolder *game, const ModelBook *book, const char *name) {
    SCOPED Arena scratch = {0};
    const ModelOptions *section = model_book_find(book, name);
    return section && !game_folder_has(game, model_baked_path(&scratch, book, name)) ? section : NULL;
}

bool model_path_find(Arena *arena, const GameFolder *game, const ModelBook *book, PlacedName name, GameFile *file,
                     Diag *diag) {
    if (!name.text[0]) return false;
    const ModelOptions *section = model_path_unbaked_section(game, book, name.text);
    PlacedName path = section ? section->file : (PlacedName){model_baked_path(arena, book, name.text), name.where};
    if (section || !book || !book->count || strpbrk(path.text, "./") || game_folder_has(game, path.text))
        return path.text[0] && game_folder_find(arena, game, path.text, path.where, file, diag);
    Suggestion suggestion = {.word = span_of(name.text)};
    name_list_find(NAMES_OF(book->sections, book->count), &suggestion);
    return diag_error(diag, name.where, "no `[model]` and no file is called %s%s", span_quote(suggestion.word).text,
                      suggestion_phrase(&suggestion).text);
}
