#include "asset/texts.h"

bool asset_read_texts(Arena *arena, const GameFolder *game, const char *folder, TextFiles *texts, Diag *diag) {
    return game_folder_read_texts(arena, game, folder, ".ini", TEXT_MAX_SIZE, texts, diag);
}
