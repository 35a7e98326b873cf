/* What stands in for import/ where there is no Assimp and no libsndfile, as in a browser. */
#include "asset/model.h"
#include "asset/sound.h"

static bool refuse(const char *path, const char *noun, Diag *diag) {
    return diag_error(diag, (Where){.file = path}, "this Myriad reads only baked %s; pack the game first", noun);
}

const Model *model_import(Arena *arena, const char *path, const char *root, Diag *diag) {
    (void)arena;
    (void)root;
    refuse(path, "models", diag);
    return NULL;
}

bool sound_import(Arena *arena, const char *path, Sound *sound, Diag *diag) {
    (void)arena;
    *sound = (Sound){0};
    return refuse(path, "sounds", diag);
}
