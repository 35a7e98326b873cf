#include "client/crate.h"

#include "asset/baked_model.h"
#include "asset/sound.h"
#include "match/packing.h"

#include <string.h>

enum { LONGEST_NAME = 255 };

static bool name_is_safe(const char *name) {
    return name[0] && strlen(name) <= LONGEST_NAME && span_expect_prose(span_of(name), &(Diag){0}) &&
           path_stays_inside(name);
}

/* One file can be spelt in many ways. This drops each `.` and each slash too many. */
static const char *plain_name(Arena *arena, const char *name) {
    char *plain = ARENA_ARRAY(arena, char, strlen(name) + 1);
    char *end = plain;
    for (const char *at = name; *at; at++) {
        bool starts_part = at == name || at[-1] == '/';
        if (!starts_part || (*at != '/' && (*at != '.' || at[1] != '/'))) *end++ = *at;
    }
    return plain;
}

Crate crate_begin(Arena *arena, const GameFolder *game, Diag *faults) {
    return (Crate){arena, game, faults, .files.items = ARENA_ARRAY(arena, CrateFile, CRATE_MAX_FILES)};
}

const CrateFile *crate_find(const Crate *crate, const char *name) {
    name = plain_name(crate->arena, name);
    for (const CrateFile *file = crate->files.items; file < crate->files.items + crate->files.count; file++)
        if (!strcmp(file->name, name)) return file;
    return NULL;
}

static bool is_wanted(const Crate *crate, const char *name) {
    return !crate->overflowed && !crate_find(crate, name);
}

void crate_put(Crate *crate, const char *name, Bytes contents) {
    if (!is_wanted(crate, name)) return;
    if (!name_is_safe(name)) {
        diag_error(crate->faults, (Where){.file = name},
                   "to be sent or packed, a path must be UTF-8 of at most %d bytes", LONGEST_NAME);
        return;
    }
    crate->size += strlen(name) + 1 + sizeof(uint32_t) + contents.size;
    crate->overflowed = crate->files.count == CRATE_MAX_FILES || crate->size > CRATE_MAX_BYTES;
    if (crate->overflowed) {
        diag_error(crate->faults, (Where){.file = name},
                   "this is past the %d files, or %d MB once baked, that can be sent or packed", CRATE_MAX_FILES,
                   CRATE_MAX_BYTES >> 20);
        return;
    }
    contents.at = memcpy(ARENA_RAW_ARRAY(crate->arena, uint8_t, contents.size + 1), contents.at, contents.size);
    crate->files.items[crate->files.count++] = (CrateFile){plain_name(crate->arena, name), contents};
}

void crate_put_file(Crate *crate, const GameFile *file) {
    Arena scratch = {0};
    FileContents contents;
    if (is_wanted(crate, file->inner) && file_read(&scratch, file->path, CRATE_MAX_BYTES, &contents, crate->faults))
        crate_put(crate, file->inner, (Bytes){(const uint8_t *)contents.bytes, contents.size});
    arena_free(&scratch);
}

void crate_put_sections(Crate *crate, const char *folder) {
    Arena scratch = {0};
    TextFiles texts;
    game_folder_read_texts(&scratch, crate->game, folder, ".ini", TEXT_MAX_SIZE, &texts, crate->faults);
    bool sorted = true;
    for (int32_t i = 1; i < texts.count; i++)
        sorted &= strcmp(path_name(texts.items[i - 1].file), path_name(texts.items[i].file)) < 0;
    for (int32_t i = 0; i < texts.count; i++) {
        const TextFile *text = &texts.items[i];
        const char *number = sorted ? "" : arena_format(&scratch, "%04d-", i);
        crate_put(crate, arena_format(&scratch, "%s/%s%s", folder, number, path_name(text->file)),
                  (Bytes){(const uint8_t *)text->text, text->size});
    }
    arena_free(&scratch);
}

static void put_sound_file(Crate *crate, const GameFile *file, Diag *faults) {
    Arena scratch = {0};
    Sound sound;
    if (is_wanted(crate, file->inner) && sound_load(&scratch, file->path, &sound, faults))
        crate_put(crate, file->inner, sound_bake(&scratch, &sound));
    arena_free(&scratch);
}

void crate_put_sound(Crate *crate, const char *path, Where asked) {
    GameFile file;
    if (*path && game_folder_find(crate->arena, crate->game, path, asked, &file, crate->faults))
        put_sound_file(crate, &file, crate->faults);
}

/* A game's own `click.wav` replaces its base's `click.ogg`, which a crate can tell only by lacking the second. */
static bool is_replaced(const Crate *crate, GameFiles sounds, const GameFile *file) {
    const char *stem = path_stem(crate->arena, file->name);
    for (int32_t i = 0; i < sounds.count && file->root != crate->game->own; i++) {
        Span other;
        if (sounds.items[i].root == crate->game->own &&
            span_split(span_of(sounds.items[i].name), '.', &other, &(Span){0}) && span_is(other, stem))
            return true;
    }
    return false;
}

void crate_put_standard_sounds(Crate *crate) {
    GameFiles sounds = game_folder_list(crate->arena, crate->game, "sounds", NULL, crate->faults);
    for (const GameFile *file = sounds.items; file < sounds.items + sounds.count; file++)
        if (!is_replaced(crate, sounds, file)) put_sound_file(crate, file, &(Diag){0});
}

const Model *crate_load_model(Crate *crate, Arena *arena, const char *path, Where asked) {
    GameFile file;
    bool found =
        *path && game_folder_find(arena, crate->game, path, asked, &file, crate->faults) && is_wanted(crate, path);
    return found ? model_load(arena, file.path, file.root, crate->faults) : NULL;
}

Bytes crate_seal(Arena *arena, CrateFiles files, const Format *format, bool tightly) {
    Arena scratch = {0};
    ByteWriter plain = {.arena = &scratch};
    for (const CrateFile *file = files.items; file < files.items + files.count; file++) {
        bytes_put(&plain, file->name, strlen(file->name) + 1);
        bytes_put_word(&plain, (uint32_t)file->contents.size);
        bytes_put(&plain, file->contents.at, file->contents.size);
    }
    ByteWriter writer = {.arena = arena};
    size_t whole = archive_begin_file(&writer, format);
    size_t mark = archive_begin_section(&writer, "files");
    (tightly ? packing_put_tightly : packing_put)(&writer, (Bytes){plain.bytes, plain.size});
    archive_end(&writer, mark);
    archive_end(&writer, whole);
    arena_free(&scratch);
    return (Bytes){writer.bytes, writer.size};
}

static bool take_file(Bytes *files, CrateFile *file) {
    uint32_t size;
    return bytes_take_text(files, SIZE_MAX, &file->name) && name_is_safe(file->name) &&
           bytes_take(files, &size, sizeof size) && bytes_split(files, size, &file->contents);
}

static bool files_are_whole(Bytes files) {
    for (int32_t count = 0; files.size; count++)
        if (count == CRATE_MAX_FILES || !take_file(&files, &(CrateFile){0})) return false;
    return true;
}

static bool unpack(Arena *scratch, Bytes blob, const Format *format, const char *folder, Diag *diag) {
    Bytes entries;
    Bytes files;
    if (!archive_open(blob, format, &entries, diag)) return false;
    if (!packing_take(scratch, archive_section(entries, "files"), CRATE_MAX_BYTES, &files) || !files_are_whole(files))
        return diag_error(diag, NOWHERE, "the %s is damaged, or has more than %d files or %d MB", format->noun,
                          CRATE_MAX_FILES, CRATE_MAX_BYTES >> 20);
    for (CrateFile file; take_file(&files, &file);) {
        const char *path = path_join(scratch, folder, file.name);
        if (!folder_make_for(path, diag) || !file_replace(path, file.contents.at, file.contents.size, diag))
            return false;
    }
    return true;
}

bool crate_unpack(Bytes blob, const Format *format, const char *folder, Diag *diag) {
    Arena scratch = {0};
    bool unpacked = unpack(&scratch, blob, format, folder, diag);
    arena_free(&scratch);
    return unpacked;
}
