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

ShippedGames shipped_games_list(Arena *arena) {
    ShippedGames all = list_folders(arena);
    ShippedGames sound = {all.items, 0};
    for (int32_t i = 0; i < all.count; i++) {
        SCOPED Arena scratch = {0};
        ShippedGame game = all.items[i];
        GameFolder folder;
        Rules *rules = ARENA_NEW(&scratch, Rules);
        Diag errors = {0};
        if (!game_open(&scratch, game.folder, &folder, &errors) || !game_load_rules(&scratch, &folder, rules, &errors))
            continue;
        game.title = arena_format(arena, "%s", rules->game.label.title);
        sound.items[sound.count++] = game;
    }
    return sound;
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
