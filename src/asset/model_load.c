#include "asset/model_load.h"

#include "asset/baked_model.h"
#include "os/model_path.h"

const Model *model_load(Arena *arena, const ModelSource *source, PlacedName name, Diag *diag) {
    SCOPED Arena scratch = {0};
    GameFile file;
    FileContents contents;
    if (!model_path_find(&scratch, source->game, source->book, name, &file, diag)) return NULL;
    const ModelOptions *section = model_path_unbaked_section(source->game, source->book, name.text);
    bool baked = model_file_is_baked(file.path);
    if (!baked && !source->game->from_server) {
        ModelImport import = {file.path,
                              file.root,
                              section,
                              source->game,
                              source->textures,
                              .events = source->book ? source->book->events : (PlacedNames){0},
                              .names = source->names};
        return model_import_with(arena, &import, diag);
    }
    if (!baked)
        diag_error(diag, name.where, "the model that came with the match is not a baked one");
    else if (section)
        diag_error(diag, section->file.where,
                   "`%s` is baked already, so `[model %s]` cannot change it; name the file that it was made from",
                   file.inner, section->name);
    else if (file_read(&scratch, file.path, BAKED_MODEL_MAX_BYTES, &contents, diag))
        return model_unbake(arena, (Bytes){(const uint8_t *)contents.bytes, contents.size}, file.path,
                            (BakedTextures){source->textures, source->game}, diag);
    return NULL;
}
