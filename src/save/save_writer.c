#include "save/save_writer.h"

#include "match/serialize.h"
#include "os/file.h"

static void pack_and_write(void *context) {
    SaveWriter *writer = context;
    Bytes bytes = saved_game_pack(&writer->game, &writer->arena);
    if (folder_make_for(writer->path, &writer->errors))
        file_replace(writer->path, bytes.at, bytes.size, &writer->errors);
    arena_free(&writer->arena);
}

void save_writer_start(SaveWriter *writer, const Match *match, const SaveHeader *header, Bytes client,
                       const char *path) {
    save_writer_wait(writer);
    writer->path = arena_format(&writer->arena, "%s", path);
    SavedGame *game = &writer->game;
    *game =
        (SavedGame){*header, {*match_rules(match), *match_level(match)}, .client = bytes_copy(&writer->arena, client)};
    game->match.at = match_save(match, &writer->arena, &game->match.size);
    writer->result_pending = true;
    background_task_start(&writer->task, pack_and_write, writer);
}

bool save_writer_poll(SaveWriter *writer, Diag *errors) {
    if (!writer->result_pending || background_task_is_busy(&writer->task)) return false;
    save_writer_wait(writer);
    diag_append(errors, &writer->errors);
    writer->errors = (Diag){0};
    writer->result_pending = false;
    return true;
}

void save_writer_wait(SaveWriter *writer) {
    background_task_wait(&writer->task);
}
