#include "match/save_writer.h"

#include "match/save.h"
#include "os/file.h"

static void pack_and_write(void *context) {
    SaveWriter *writer = context;
    Bytes bytes = saved_game_pack(&writer->game, &writer->arena);
    if (folder_make_for(writer->path, &writer->faults))
        file_replace(writer->path, bytes.at, bytes.size, &writer->faults);
    arena_free(&writer->arena);
}

void save_writer_start(SaveWriter *writer, const Match *match, const Caption *caption, Bytes client, const char *path) {
    save_writer_wait(writer);
    writer->path = arena_format(&writer->arena, "%s", path);
    SavedGame *game = &writer->game;
    *game =
        (SavedGame){*caption, {*match_rules(match), *match_level(match)}, .client = bytes_copy(&writer->arena, client)};
    game->match.at = match_save(match, &writer->arena, &game->match.size);
    writer->untold = true;
    errand_start(&writer->errand, pack_and_write, writer);
}

bool save_writer_poll(SaveWriter *writer, Diag *faults) {
    if (!writer->untold || errand_is_busy(&writer->errand)) return false;
    save_writer_wait(writer);
    diag_append(faults, &writer->faults);
    writer->faults = (Diag){0};
    writer->untold = false;
    return true;
}

void save_writer_wait(SaveWriter *writer) {
    errand_wait(&writer->errand);
}
