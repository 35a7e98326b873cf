/* A check reads all that the engine would, so what it never read is unused. But it also reads every picture, sound and
 * script that could be asked for by name, so those count only if some text of the game has their name. */
#include "client/files/unused_files.h"

#include "client/sounds.h"
#include "os/file_kinds.h"
#include "project/audio_files.h"
#include "project/campaign.h"
#include "project/game.h"

#include <ctype.h>
#include <string.h>

typedef struct Usage {
    Arena *arena;
    const FileReads *reads;
    AudioFiles audio;
    const char *texts; /* all the rules, effects, levels, campaigns and scripts, in lower case */
} Usage;

static char *lowered(char *text) {
    for (char *letter = text; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return text;
}

/* A maker keeps these for people and for other programs. */
static bool is_document_or_source(Arena *arena, const GameFile *file) {
    static const char *const STEMS[] = {"readme",  "license", "licence",   "copying", "credits",
                                        "authors", "notice",  "changelog", "makefile"};
    const char *path = lowered(arena_format(arena, "/%s", file->inner));
    const char *name = path_name(path);
    for (int i = 0; i < COUNT_OF(STEMS); i++)
        if (!strncmp(name, STEMS[i], strlen(STEMS[i]))) return true;
    return strstr(path, "/source/") || strstr(path, "/sources/") || strstr(name, ".d.lua") ||
           path_has_extension(name, ".md .txt .pdf .pot .sh .py .blend .blend1 .max .ma .mb .vox .bbmodel .xcf .psd "
                                    ".kra .ase .aseprite .svg .aup3 .flp .mmpz");
}

static const char *read_texts(Arena *arena, const GameFolder *game) {
    GameFiles files = game_folder_walk(arena, game, &(Diag){0});
    ByteWriter all = {.arena = arena};
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        SCOPED Arena scratch = {0};
        FileContents text;
        if (!path_has_extension(file->name, ".ini .level .lua " CAMPAIGN_EXTENSION) || strstr(file->name, ".d.lua") ||
            !file_read(&scratch, file->path, TEXT_MAX_SIZE, &text, &(Diag){0}))
            continue;
        bytes_put(&all, text.bytes, strlen(text.bytes));
        bytes_put(&all, "\n", 1);
    }
    bytes_put(&all, "", 1);
    return lowered((char *)all.bytes);
}

/* A script may count through `wave-1`, `wave-2` and so on, so a number at the end is not looked for. */
static bool is_named(const Usage *usage, const char *name) {
    char *start = lowered(arena_format(usage->arena, "%s", name));
    for (size_t size = strlen(start); size && strchr("0123456789", start[size - 1]);) start[--size] = 0;
    return strstr(usage->texts, start) != NULL;
}

static int32_t times_read(const Usage *usage, const GameFile *file) {
    Bytes paths = {usage->reads->paths.bytes, usage->reads->paths.size};
    int32_t count = 0;
    for (const char *path; bytes_take_text(&paths, SIZE_MAX, &path);)
        count += span_is(span_of(path_name(path)), file->name) && file_is_same(path, file->path);
    return count;
}

static bool plays_unasked(const AudioFile *file) {
    if (file->kind == AUDIO_SOUND) return sounds_name_is_standard(file->name);
    return file->kind == AUDIO_MUSIC && keywords_find(KEYWORDS(MOOD_NAMES), span_of(file->name)) >= 0;
}

static bool is_used(const Usage *usage, const GameFile *file) {
    for (const AudioFile *audio = usage->audio.items; audio < usage->audio.items + usage->audio.count; audio++)
        if (!strcmp(audio->file.inner, file->inner))
            return plays_unasked(audio) || is_named(usage, path_name(audio->name));
    /* A weapon's sound may lie anywhere, and its decoder opens it by itself. */
    if (path_has_extension(file->name, SOUND_EXTENSIONS)) return is_named(usage, file->name);
    /* Such a picture is read once for being there, and again if it is a model's texture. */
    if (game_is_script_picture(file->inner))
        return is_named(usage, path_stem(usage->arena, file->name)) || times_read(usage, file) > 1;
    bool is_mission = !strncmp(file->inner, "levels/", strlen("levels/")) && path_has_extension(file->name, ".lua");
    return is_mission ? is_named(usage, file->name) : times_read(usage, file) > 0;
}

const char *unused_files_notes(Arena *arena, const GameFolder *game, const FileReads *reads) {
    enum { MOST_NOTES = 20 };
    Usage usage = {arena, reads, audio_files_list(arena, game, &(Diag){0}), read_texts(arena, game)};
    GameFiles files = game_folder_walk(arena, &(GameFolder){.own = game->own}, &(Diag){0});
    const char *notes = "";
    int32_t count = 0;
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        if (is_document_or_source(arena, file) || is_used(&usage, file) || ++count > MOST_NOTES) continue;
        char path[DIAG_TEXT_SIZE];
        text_printable(file->path, strlen(file->path), path, sizeof path);
        notes = arena_format(arena, "%s%s: note: nothing in the game uses this file\n", notes, path);
    }
    if (count <= MOST_NOTES) return notes;
    return arena_format(arena, "%s%s: note: %d more files are unused; keep spare ones in a folder called `sources`\n",
                        notes, game->own, count - MOST_NOTES);
}
