#include "client/files/save_import.h"

#include "os/file.h"
#include "replay/replay.h"
#include "save/saved_game.h"

bool save_folder_import(const char *save_folder, SaveFolderKind drawer, const char *path, Diag *diag) {
    Arena scratch = {0};
    FileContents file;
    Diag errors = {0};
    bool imported = file_read(&scratch, path, STORED_MAX_BYTES, &file, diag);
    if (imported) {
        Bytes bytes = {(const uint8_t *)file.bytes, file.size};
        const char *copy = save_folder_fresh_path(&scratch, save_folder, drawer);
        bool whole = drawer == DRAWER_SAVES
                         ? saved_game_unpack(&scratch, bytes, ARENA_NEW(&scratch, SavedGame), &errors)
                         : replay_parse(&scratch, bytes, &(Replay){0}, &errors);
        imported = whole ? folder_make_for(copy, diag) && file_replace(copy, bytes.at, bytes.size, diag)
                         : save_header_report_errors(path_name(path), &errors, diag);
    }
    arena_free(&scratch);
    return imported;
}
