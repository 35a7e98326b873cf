#include "client/packs/pack_audio.h"

#include "asset/sound.h"
#include "project/audio_files.h"

static void put_baked(PackFile *pack, const GameFile *file, bool is_streamed) {
    SCOPED Arena scratch = {0};
    if (pack->overflowed || pack_file_find(pack, file->inner)) return;
    Bytes baked = is_streamed ? track_bake(&scratch, file->path, false, pack->errors)
                              : sound_bake_file(&scratch, file->path, pack->errors);
    int32_t index = pack->files.count;
    if (baked.size) pack_file_put(pack, file->inner, baked);
    if (pack->files.count > index) pack->files.items[index].is_deferred = is_streamed;
}

static bool is_a_voice_of(const Rules *rules, const AudioFile *file) {
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (*type->voice.path && span_is(span_of(type->voice.path), file->name)) return true;
    return false;
}

void pack_put_match_audio(PackFile *pack, const Rules *rules) {
    SCOPED Arena scratch = {0};
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++) {
        AssetPath asked = weapon->sound;
        GameFile file;
        if (*asked.path && game_folder_find(&scratch, pack->game, asked.path, asked.where, &file, pack->errors))
            put_baked(pack, &file, false);
    }
    AudioFiles files = audio_files_list(&scratch, pack->game, pack->errors);
    for (const AudioFile *file = files.items; file < files.items + files.count; file++)
        if (file->kind == AUDIO_SOUND || (file->kind == AUDIO_VOICE && is_a_voice_of(rules, file)))
            put_baked(pack, &file->file, false);
}

void pack_put_streamed_audio(PackFile *pack) {
    SCOPED Arena scratch = {0};
    AudioFiles files = audio_files_list(&scratch, pack->game, pack->errors);
    for (const AudioFile *file = files.items; file < files.items + files.count; file++)
        if (audio_is_streamed(file->kind)) put_baked(pack, &file->file, true);
}
