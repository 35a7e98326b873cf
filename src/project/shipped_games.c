#include "project/shipped_games.h"

#include "project/game.h"

#include <string.h>

/* The titles are left out. */
static ShippedGames list_folders(Arena *arena) {
    const char *standard = game_default_folder(arena, &(Diag){0});
    if (!standard) return (ShippedGames){0};
    const char *others = path_join(arena, path_folder(arena, standard), "games");
    FolderList list = {0};
    if (folder_exists(others)) folder_list(arena, others, &list, &(Diag){0});
    ShippedGames games = {ARENA_ARRAY(arena, ShippedGame, list.count + 1), 1};
    games.items[0] = (ShippedGame){"default", .folder = standard};
    for (int32_t i = 0; i < list.count; i++) {
        const char *folder = path_join(arena, others, list.names[i]);
        if (file_exists(path_join(arena, folder, MANIFEST_NAME)))
            games.items[games.count++] = (ShippedGame){list.names[i], .folder = folder};
    }
    return games;
}

/* The `title` of a rules file's [game] section, or NULL. */
static const char *find_title(Arena *arena, const TextFile *file) {
    TextReader reader;
    bool in_game = false;
    if (!text_open(&reader, file->file, file->text, file->size, "#;", &(Diag){0})) return NULL;
    for (Span line; text_next_line(&reader, &line);) {
        if (line.bytes[0] == '[') in_game = span_is(line, "[game]");
        if (in_game && span_is(span_take_word(&line), "title") && span_is(span_take_word(&line), "=")) {
            Span title = span_slice(line, 0, line.size);
            return arena_format(arena, "%.*s", title.size, title.bytes);
        }
    }
    return NULL;
}

ShippedGames shipped_games_list(Arena *arena) {
    ShippedGames games = list_folders(arena);
    for (ShippedGame *game = games.items; game < games.items + games.count; game++) {
        SCOPED Arena scratch = {0};
        TextFiles files = {0};
        bool read = game_read_rules(&scratch, &(GameFolder){.own = game->folder}, &files, &(Diag){0});
        for (int32_t i = 0; read && i < files.count && !game->title; i++)
            game->title = find_title(arena, &files.items[i]);
        if (!game->title) game->title = game->name;
    }
    return games;
}

const char *shipped_game_folder(Arena *arena, const char *name) {
    ShippedGames games = list_folders(arena);
    for (int32_t i = 0; i < games.count; i++)
        if (!strcmp(games.items[i].name, name)) return games.items[i].folder;
    return NULL;
}

bool game_is_shipped(const char *folder) {
    SCOPED Arena scratch = {0};
    ShippedGames games = list_folders(&scratch);
    for (int32_t i = 0; i < games.count; i++)
        if (file_is_same(games.items[i].folder, folder)) return true;
    return false;
}
