#include "client/packs/pack_file.h"

#include "asset/baked_model.h"
#include "asset/baked_texture.h"
#include "asset/model_load.h"
#include "save/compression.h"

#include <string.h>

enum { LONGEST_NAME = 255 };

static bool name_is_safe(const char *name) {
    return name[0] && strlen(name) <= LONGEST_NAME && span_expect_prose(span_of(name), &(Diag){0}) &&
           path_stays_inside(name);
}

/* One file's path can be spelt in many ways. This drops each `.` and each repeated slash. */
static const char *plain_name(Arena *arena, const char *name) {
    char *plain = ARENA_ARRAY(arena, char, strlen(name) + 1);
    char *end = plain;
    for (const char *at = name; *at; at++) {
        bool starts_part = at == name || at[-1] == '/';
        if (!starts_part || (*at != '/' && (*at != '.' || at[1] != '/'))) *end++ = *at;
    }
    return plain;
}

PackFile pack_file_begin(Arena *arena, const GameFolder *game, Diag *errors) {
    return (PackFile){arena, game, errors, .files.items = ARENA_ARRAY(arena, PackEntry, PACK_FILE_MAX_FILES),
                      .textures.home = arena};
}

const PackEntry *pack_file_find(const PackFile *pack, const char *name) {
    name = plain_name(pack->arena, name);
    for (const PackEntry *file = pack->files.items; file < pack->files.items + pack->files.count; file++)
        if (!strcmp(file->name, name)) return file;
    return NULL;
}

static bool is_wanted(const PackFile *pack, const char *name) {
    return !pack->overflowed && !pack_file_find(pack, name);
}

void pack_file_put(PackFile *pack, const char *name, Bytes contents) {
    if (!is_wanted(pack, name)) return;
    if (!name_is_safe(name)) {
        diag_error(pack->errors, (Where){.file = name},
                   "to be sent or packed, a path must be UTF-8 of at most %d bytes", LONGEST_NAME);
        return;
    }
    pack->size += strlen(name) + 1 + sizeof(uint32_t) + contents.size;
    pack->overflowed = pack->files.count == PACK_FILE_MAX_FILES || pack->size > PACK_FILE_MAX_BYTES;
    if (pack->overflowed) {
        diag_error(pack->errors, (Where){.file = name},
                   "this is past the %d files, or %d MB once baked, that can be sent or packed", PACK_FILE_MAX_FILES,
                   PACK_FILE_MAX_BYTES >> 20);
        return;
    }
    contents.at = memcpy(ARENA_RAW_ARRAY(pack->arena, uint8_t, contents.size + 1), contents.at, contents.size);
    pack->files.items[pack->files.count++] = (PackEntry){plain_name(pack->arena, name), .contents = contents};
}

void pack_file_put_file(PackFile *pack, const GameFile *file) {
    SCOPED Arena scratch = {0};
    FileContents contents;
    if (is_wanted(pack, file->inner) && file_read(&scratch, file->path, PACK_FILE_MAX_BYTES, &contents, pack->errors))
        pack_file_put(pack, file->inner, (Bytes){(const uint8_t *)contents.bytes, contents.size});
}

void pack_file_put_sections(PackFile *pack, const char *folder) {
    SCOPED Arena scratch = {0};
    TextFiles texts;
    game_folder_read_texts(&scratch, pack->game, folder, ".ini", TEXT_MAX_SIZE, &texts, pack->errors);
    bool sorted = true;
    for (int32_t i = 1; i < texts.count; i++)
        sorted &= strcmp(path_name(texts.items[i - 1].file), path_name(texts.items[i].file)) < 0;
    for (int32_t i = 0; i < texts.count; i++) {
        const TextFile *text = &texts.items[i];
        const char *number = sorted ? "" : arena_format(&scratch, "%04d-", i);
        pack_file_put(pack, arena_format(&scratch, "%s/%s%s", folder, number, path_name(text->file)),
                      (Bytes){(const uint8_t *)text->text, text->size});
    }
}

const Model *pack_file_load_model(PackFile *pack, Arena *arena, const char *name, Where asked) {
    ModelSource source = {pack->game, pack->book, &pack->textures, NULL};
    bool wanted = !path_stays_inside(name) || is_wanted(pack, model_baked_path(arena, pack->book, name));
    return wanted ? model_load(arena, &source, (PlacedName){name, asked}, pack->errors) : NULL;
}

void pack_file_put_model(PackFile *pack, const char *name, const Model *model) {
    SCOPED Arena scratch = {0};
    if (!pack->overflowed && pack->textures.texel_count > BAKED_TEXTURES_MAX_MEGATEXELS << 20) {
        diag_error(pack->errors, (Where){.file = name},
                   "this is past the %d megapixels of models' textures that can be sent or packed",
                   BAKED_TEXTURES_MAX_MEGATEXELS);
        pack->overflowed = true;
    }
    for (int32_t i = 1; i <= model->patch_count; i++) {
        const Texture *texture = model->patches[i].texture;
        const char *path = texture_baked_path(&scratch, texture->id);
        if (is_wanted(pack, path)) pack_file_put(pack, path, texture_bake(&scratch, texture));
    }
    pack_file_put(pack, model_baked_path(&scratch, pack->book, name), model_bake(&scratch, model));
}

Bytes pack_file_seal(Arena *arena, PackEntries files, const Format *format, bool tightly) {
    SCOPED Arena scratch = {0};
    ByteWriter plain = {.arena = &scratch};
    for (const PackEntry *file = files.items; file < files.items + files.count; file++) {
        bytes_put(&plain, file->name, strlen(file->name) + 1);
        bytes_put_word(&plain, (uint32_t)file->contents.size);
        bytes_put(&plain, file->contents.at, file->contents.size);
    }
    ByteWriter writer = {.arena = arena};
    size_t whole = archive_begin_file(&writer, format);
    size_t mark = archive_begin_section(&writer, "files");
    (tightly ? compress_put_tightly : compress_put)(&writer, (Bytes){plain.bytes, plain.size});
    archive_end(&writer, mark);
    archive_end(&writer, whole);
    return (Bytes){writer.bytes, writer.size};
}

static bool take_file(Bytes *files, PackEntry *file) {
    uint32_t size;
    return bytes_take_text(files, SIZE_MAX, &file->name) && name_is_safe(file->name) &&
           bytes_take(files, &size, sizeof size) && bytes_split(files, size, &file->contents);
}

static bool files_are_whole(Bytes files) {
    for (int32_t count = 0; files.size; count++)
        if (count == PACK_FILE_MAX_FILES || !take_file(&files, &(PackEntry){0})) return false;
    return true;
}

bool pack_file_unpack(Bytes blob, const Format *format, const char *folder, Diag *diag) {
    SCOPED Arena scratch = {0};
    Bytes entries;
    Bytes files;
    if (!archive_open(blob, format, &entries, diag)) return false;
    if (!decompress(&scratch, archive_section(entries, "files"), PACK_FILE_MAX_BYTES, &files) ||
        !files_are_whole(files))
        return diag_error(diag, NOWHERE, "the %s is damaged, or has more than %d files or %d MB", format->noun,
                          PACK_FILE_MAX_FILES, PACK_FILE_MAX_BYTES >> 20);
    for (PackEntry file; take_file(&files, &file);) {
        const char *path = path_join(&scratch, folder, file.name);
        if (!folder_make_for(path, diag) || !file_replace(path, file.contents.at, file.contents.size, diag))
            return false;
    }
    return true;
}
