#include "client/saver.h"

#include "match/save.h"
#include "match/saved_game.h"
#include "os/file.h"

static void pack_and_write(void *context) {
    Saver *saver = context;
    Bytes bytes = saved_game_pack(&saver->caption, saver->rules, &saver->level, saver->match, &saver->arena);
    if (folder_make_for(saver->path, &saver->faults)) file_replace(saver->path, bytes.at, bytes.size, &saver->faults);
    arena_free(&saver->arena);
}

void saver_start(Saver *saver, const Match *match, const Caption *caption, const char *path) {
    saver_wait(saver);
    saver->path = arena_format(&saver->arena, "%s", path);
    saver->caption = *caption;
    saver->rules = match_rules(match);
    saver->level = *match_level(match);
    saver->match.at = match_save(match, &saver->arena, &saver->match.size);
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
