#include "asset/texts.h"

#include "os/file.h"

bool asset_read_texts(Arena *arena, const char *game_folder, const char *folder, TextFiles *texts, Diag *diag) {
    const char *path = arena_format(arena, "%s/%s", game_folder, folder);
    *texts = (TextFiles){0};
    return !file_exists(path) || folder_read_texts(arena, path, ".ini", texts, diag);
}
