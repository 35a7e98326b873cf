#include "project/audio_files.h"

#include "base/bytes.h"
#include "os/file_kinds.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *const MOOD_NAMES[MOOD_COUNT] = {[MOOD_MENU] = "menu", [MOOD_CALM] = "calm", [MOOD_BATTLE] = "battle"};
const char *const UTTERANCE_NAMES[UTTERANCE_COUNT] = {
    [UTTER_SELECT] = "select", [UTTER_ORDER] = "order", [UTTER_ATTACK] = "attack", [UTTER_READY] = "ready"};

static const struct {
    const char *folder, *noun;
    bool named_by_folder;
} KINDS[AUDIO_KINDS] = {
    [AUDIO_SOUND] = {"sounds", "sound", false},        [AUDIO_VOICE] = {"voices", "voice", true},
    [AUDIO_SPEECH] = {"speech", "speech", false},      [AUDIO_MUSIC] = {"music", "playlist", true},
    [AUDIO_AMBIENCE] = {"ambience", "ambience", true},
};

/* Formats that cannot be read count too, so that their maker is told. A sound may have any extension. */
static bool is_audio(const GameFile *file, AudioKind kind) {
    static const char *const MAGICS[] = {"RIFF", "OggS", "fLaC", "MYRIAD_SOUND"};
    if (path_has_extension(file->name, SOUND_EXTENSIONS " .m4a .aac .wma .aif .aiff .mid .mod .xm")) return true;
    char head[16] = {0};
    if (kind != AUDIO_SOUND || !file_read_part(file->path, 0, head, &(size_t){sizeof head}, &(Diag){0})) return false;
    for (int i = 0; i < COUNT_OF(MAGICS); i++)
        if (!strncmp(head, MAGICS[i], strlen(MAGICS[i]))) return true;
    return false;
}

static Utterance utterance_of(const GameFile *file) {
    Span word = span_of(file->name);
    for (word.size = 0; isalpha((unsigned char)word.bytes[word.size]);) word.size++;
    int found = keywords_find(KEYWORDS(UTTERANCE_NAMES), word);
    return found < 0 ? UTTERANCE_COUNT : (Utterance)found;
}

static AudioFile describe(Arena *arena, const GameFile *file, AudioKind kind) {
    const char *start = file->inner + strlen(KINDS[kind].folder) + 1;
    const char *end = KINDS[kind].named_by_folder ? strchr(start, '/') : strrchr(file->name, '.');
    if (!end) end = KINDS[kind].named_by_folder ? start : start + strlen(start);
    char *name = arena_format(arena, "%.*s", (int)(end - start), start);
    for (char *letter = name; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return (AudioFile){*file, kind, name, utterance_of(file)};
}

static int compare_files(const void *first, const void *second) {
    const AudioFile *a = first;
    const AudioFile *b = second;
    int order = a->kind == b->kind ? strcmp(a->name, b->name) : (int)a->kind - (int)b->kind;
    return order ? order : strcmp(a->file.inner, b->file.inner);
}

/* Loose files in `music` stand in for any mood. */
static bool is_of_a_mood(const AudioFile *file) {
    return file->kind == AUDIO_MUSIC && (!*file->name || keywords_find(KEYWORDS(MOOD_NAMES), span_of(file->name)) >= 0);
}

static bool is_replaced(const GameFolder *game, AudioFiles all, const AudioFile *file) {
    for (int32_t i = 0; i < all.count && file->file.root != game->own; i++) {
        const AudioFile *other = &all.items[i];
        if (other->file.root == game->own && other->kind == file->kind &&
            (!strcmp(other->name, file->name) || (is_of_a_mood(other) && is_of_a_mood(file))))
            return true;
    }
    return false;
}

AudioFiles audio_files_list(Arena *arena, const GameFolder *game, Diag *diag) {
    ByteWriter found = {.arena = arena};
    for (int kind = 0; kind < AUDIO_KINDS; kind++) {
        GameFiles files = game_folder_walk_under(arena, game, KINDS[kind].folder, diag);
        for (const GameFile *file = files.items; file < files.items + files.count; file++) {
            AudioFile audio = describe(arena, file, (AudioKind)kind);
            if (is_audio(file, audio.kind)) bytes_put(&found, &audio, sizeof audio);
        }
    }
    AudioFiles all = {(const AudioFile *)found.bytes, (int32_t)(found.size / sizeof(AudioFile))};
    AudioFile *kept = ARENA_ARRAY(arena, AudioFile, all.count + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < all.count; i++)
        if (!is_replaced(game, all, &all.items[i])) kept[count++] = all.items[i];
    qsort(kept, (size_t)count, sizeof *kept, compare_files);
    return (AudioFiles){kept, count};
}

AudioFiles audio_files_named(AudioFiles files, AudioKind kind, const char *name) {
    AudioFiles named = {0};
    for (int32_t i = 0; i < files.count; i++)
        if (files.items[i].kind == kind && span_is(span_of(name), files.items[i].name) && !named.count++)
            named.items = &files.items[i];
    return named;
}

bool audio_files_report_missing(AudioFiles files, AudioKind kind, const char *name, Where asked, Diag *diag) {
    Suggestion suggestion = {.word = span_of(name)};
    for (int32_t i = 0; i < files.count; i++)
        if (files.items[i].kind == kind && *files.items[i].name) suggestion_offer(&suggestion, files.items[i].name);
    return diag_error(diag, asked, "there is no %s %s, which would be %s in `%s`%s", KINDS[kind].noun,
                      span_quote(span_of(name)).text,
                      KINDS[kind].named_by_folder ? "a folder of audio files" : "an audio file", KINDS[kind].folder,
                      suggestion_phrase(&(Suggestion){.best = suggestion.best}).text);
}

bool audio_file_check_name(const AudioFile *file, Diag *diag) {
    return file->kind != AUDIO_VOICE || (*file->name && file->utterance != UTTERANCE_COUNT) ||
           diag_error(diag, (Where){.file = file->file.path},
                      "this file is never played; a voice's lines lie in `voices/VOICE`, and have names such as "
                      "`select-1`, `order-1`, `attack-1` or `ready-1`");
}

void audio_files_check_voices(AudioFiles files, const Rules *rules, const GameFolder *game, Diag *diag) {
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        AssetPath voice = type->voice;
        if (*voice.path && !audio_files_named(files, AUDIO_VOICE, voice.path).count &&
            file_is_within(voice.where.file, game->own))
            audio_files_report_missing(files, AUDIO_VOICE, voice.path, voice.where, diag);
    }
}
