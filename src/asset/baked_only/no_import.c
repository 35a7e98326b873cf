/* What stands in for import/ where there is no Assimp and no libsndfile, as in a browser. */
#include "asset/model.h"
#include "asset/track.h"

static bool refuse(const char *path, const char *noun, Diag *diag) {
    return diag_error(diag, (Where){.file = path}, "this Myriad reads only baked %s; pack the game first", noun);
}

const Model *model_import_with(Arena *arena, const ModelImport *import, Diag *diag) {
    (void)arena;
    refuse(import->path, "models", diag);
    return NULL;
}

bool track_import(const char *path, Track *track, Diag *diag) {
    (void)track;
    return refuse(path, "sounds", diag);
}

Bytes track_encode(Arena *arena, Track *track, TrackEncoding encoding) {
    (void)arena;
    (void)track;
    (void)encoding;
    return (Bytes){0};
}
