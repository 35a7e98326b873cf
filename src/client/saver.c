#include "client/saver.h"

#include "match/save.h"
#include "os/file.h"

static void pack_and_write(void *context) {
    Saver *saver = context;
    Bytes bytes = saved_game_pack(&saver->game, &saver->arena);
    if (folder_make_for(saver->path, &saver->faults)) file_replace(saver->path, bytes.at, bytes.size, &saver->faults);
    arena_free(&saver->arena);
}

void saver_start(Saver *saver, const Match *match, const Caption *caption, const ClientState *state, const char *path) {
    saver_wait(saver);
    saver->path = arena_format(&saver->arena, "%s", path);
    SavedGame *game = &saver->game;
    *game = (SavedGame){
        *caption, {*match_rules(match), *match_level(match)}, .client = client_state_encode(state, &saver->arena)};
    game->match.at = match_save(match, &saver->arena, &game->match.size);
    saver->untold = true;
    errand_start(&saver->errand, pack_and_write, saver);
}

bool saver_poll(Saver *saver, Diag *faults) {
    if (!saver->untold || errand_is_busy(&saver->errand)) return false;
    saver_wait(saver);
    diag_append(faults, &saver->faults);
    saver->faults = (Diag){0};
    saver->untold = false;
    return true;
}

void saver_wait(Saver *saver) {
    errand_wait(&saver->errand);
}
