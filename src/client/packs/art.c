#include "client/packs/art.h"

#include "asset/baked_model.h"
#include "asset/sound.h"
#include "client/packs/match_models.h"
#include "client/packs/pack_audio.h"
#include "client/packs/pack_file.h"
#include "client/packs/pack_pictures.h"
#include "net/server.h"
#include "os/model_path.h"
#include "project/audio_files.h"

#include <inttypes.h>
#include <string.h>

static const Format FORMAT = {"MYRIAD_ART", "game's art", 1};

/* Names in an unpacked folder. The second is written last, so its presence shows that the first is complete. */
#define FILES_FOLDER "game"
#define WHOLE_FILE "whole"

static void put_model(PackFile *pack, AssetPath asked) {
    SCOPED Arena scratch = {0};
    const Model *model = pack_file_load_model(pack, &scratch, asked.path, asked.where);
    if (model) {
        /* Only a packed game has voxels ready, and its art must equal that of its source. */
        Model bare = *model;
        bare.cut_count = 0;
        pack_file_put_model(pack, asked.path, &bare);
    }
}

Bytes art_bake(Arena *arena, const Rules *rules, const GameFolder *game, Diag *errors) {
    SCOPED Arena scratch = {0};
    PackFile pack = pack_file_begin(&scratch, game, errors);
    pack.book = rules->models;
    AssetPaths models = match_models_list(&scratch, rules, game);
    for (int32_t i = 0; i < models.count; i++) put_model(&pack, models.items[i]);
    pack_put_match_audio(&pack, rules);
    pack_put_match_pictures(&pack, rules);
    pack_file_put_sections(&pack, "effects");
    return pack.files.count ? pack_file_seal(arena, pack.files, &FORMAT, false) : (Bytes){0};
}

bool art_is_of(uint64_t hash, const Rules *rules, const GameFolder *game) {
    SCOPED Arena scratch = {0};
    return art_hash(art_bake(&scratch, rules, game, &(Diag){0})) == hash;
}

static const char *cached_path(Arena *arena, const char *cache, uint64_t hash, const char *name) {
    return arena_format(arena, "%s/%016" PRIx64 "/%s", cache, hash, name);
}

bool art_unpack(Bytes art, const char *cache, Diag *diag) {
    SCOPED Arena scratch = {0};
    uint64_t hash = art_hash(art);
    const char *whole = cached_path(&scratch, cache, hash, WHOLE_FILE);
    return pack_file_unpack(art, &FORMAT, cached_path(&scratch, cache, hash, FILES_FOLDER), diag) &&
           folder_make_for(whole, diag) && file_replace(whole, "", 0, diag);
}

bool art_is_unpacked(uint64_t hash, const char *cache) {
    SCOPED Arena scratch = {0};
    return file_exists(cached_path(&scratch, cache, hash, WHOLE_FILE));
}

/* One file can be spelt in many ways, and is loaded once for each. */
static bool models_are_baked(Arena *arena, const Rules *rules, const GameFolder *game, Diag *diag) {
    size_t total = 0;
    SCOPED Arena scratch = {0};
    AssetPaths models = match_models_list(&scratch, rules, game);
    for (const AssetPath *model = models.items; model < models.items + models.count; model++) {
        GameFile file;
        size_t size;
        if (!model_path_find(arena, game, rules->models, (PlacedName){model->path, NOWHERE}, &file, &(Diag){0}))
            continue;
        if (!model_file_is_baked(file.path) || !file_size(file.path, &size))
            return diag_error(diag, model->where, "the model that came with the match is not a baked one");
        total += size;
    }
    return total <= PACK_FILE_MAX_BYTES ||
           diag_error(diag, NOWHERE, "the match has more than %d MB of models", PACK_FILE_MAX_BYTES >> 20);
}

static bool sound_is_baked(const GameFile *file, Diag *diag) {
    return sound_file_is_baked(file->path) ||
           diag_error(diag, (Where){.file = file->inner}, "the sound that came with the match is not a baked one");
}

static bool sounds_are_baked(Arena *arena, const Rules *rules, const GameFolder *game, Diag *diag) {
    AudioFiles files = audio_files_list(arena, game, &(Diag){0});
    for (int32_t i = 0; i < files.count; i++)
        if (!sound_is_baked(&files.items[i].file, diag)) return false;
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++) {
        GameFile file;
        if (game_folder_find(arena, game, weapon->sound.path, NOWHERE, &file, &(Diag){0}) &&
            !sound_is_baked(&file, diag))
            return false;
    }
    return true;
}

bool art_open(Arena *arena, uint64_t hash, const char *cache, const Rules *rules, GameFolder *game, Diag *diag) {
    *game = (GameFolder){.own = cached_path(arena, cache, hash, FILES_FOLDER), .from_server = true};
    if (!art_is_unpacked(hash, cache)) return diag_error(diag, NOWHERE, "the game's art did not arrive whole");
    return models_are_baked(arena, rules, game, diag) && sounds_are_baked(arena, rules, game, diag);
}
