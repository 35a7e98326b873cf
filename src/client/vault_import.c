#include "client/vault_import.h"

#include "match/replay.h"
#include "match/saved_game.h"
#include "os/file.h"

bool vault_import(const char *vault, Drawer drawer, const char *path, Diag *diag) {
    Arena scratch = {0};
    FileContents file;
    Diag faults = {0};
    bool imported = file_read(&scratch, path, STORED_MAX_BYTES, &file, diag);
    if (imported) {
        Bytes bytes = {(const uint8_t *)file.bytes, file.size};
        const char *copy = vault_fresh_path(&scratch, vault, drawer);
        bool whole = drawer == DRAWER_SAVES
                         ? saved_game_unpack(&scratch, bytes, ARENA_NEW(&scratch, SavedGame), &faults)
                         : replay_parse(&scratch, bytes, &(Replay){0}, &faults);
        imported = whole ? folder_make_for(copy, diag) && file_replace(copy, bytes.at, bytes.size, diag)
                         : caption_blame_file(path_name(path), &faults, diag);
    }
    arena_free(&scratch);
    return imported;
}
