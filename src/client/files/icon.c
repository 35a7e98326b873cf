#include "client/files/icon.h"

#include "project/game.h"

enum { MAX_SIDE = 4096 };

bool icon_load(Arena *arena, const char *path, Image *icon, Diag *diag) {
    SCOPED Arena scratch = {0};
    Image picture;
    if (!image_read(&scratch, path, MAX_SIDE, "the game's icon", &picture, diag)) return false;
    *icon = image_fit(arena, &picture, ICON_SIDE);
    return true;
}

bool icon_of_game(Arena *arena, const GameFolder *game, Image *icon, Diag *diag) {
    const GameFolder standard = {.own = game_default_folder(arena, diag)};
    GameFile file;
    *icon = (Image){0};
    if (!game_folder_has(game, GAME_ICON_PATH)) game = &standard;
    return game->own && (!game_folder_has(game, GAME_ICON_PATH) ||
                         (game_folder_find(arena, game, GAME_ICON_PATH, NOWHERE, &file, diag) &&
                          icon_load(arena, file.path, icon, diag)));
}
