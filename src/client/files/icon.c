#include "client/files/icon.h"

#include "project/game.h"

enum { MAX_SIDE = 4096, MAX_BYTES = 64 << 20 };

bool icon_load(Arena *arena, const char *path, Image *icon, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents file;
    Image picture;
    if (!file_read(&scratch, path, MAX_BYTES, &file, diag)) return false;
    const char *wrong = image_measure(file.bytes, file.size, &picture);
    if (!wrong && int_max(picture.width, picture.height) > MAX_SIDE)
        wrong = arena_format(&scratch, "it is %dx%d, and may be at most %d pixels a side", picture.width,
                             picture.height, MAX_SIDE);
    if (!wrong) wrong = image_decode(&scratch, file.bytes, file.size, &picture);
    if (wrong) return diag_error(diag, (Where){.file = path}, "cannot use this as the game's icon: %s", wrong);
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
