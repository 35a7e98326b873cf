#include "client/art.h"

#include "asset/baked_model.h"
#include "asset/sound.h"
#include "base/archive.h"
#include "match/packing.h"
#include "net/server.h"

#include <inttypes.h>
#include <string.h>

static const Format FORMAT = {"MYRIAD_ART", "game's art", 1};

enum { LONGEST_NAME = 255 };

/* In an unpacked folder. The list is written last, so it tells that the rest is whole. */
#define FILES_FOLDER "game"
#define LEFT_OUT_FILE "left-out"

typedef struct Baker {
    Arena arena;
    const GameFolder *game;
    const char *default_folder;
    Diag *faults;
    ByteWriter files, left_out;
    const char *seen[ART_MAX_FILES];
    int32_t seen_count;
    bool overflowed;
} Baker;

static bool name_is_safe(const char *name) {
    if (!name[0] || name[0] == '/' || strlen(name) > LONGEST_NAME || !span_expect_prose(span_of(name), &(Diag){0}))
        return false;
    for (const char *dots = strstr(name, ".."); dots; dots = strstr(dots + 1, ".."))
        if ((dots == name || dots[-1] == '/') && (!dots[2] || dots[2] == '/')) return false;
    return true;
}

/* False for one that the guest has, or that is in the blob already. */
static bool is_wanted(Baker *baker, const GameFile *file) {
    if (file_is_within(file->path, baker->default_folder) &&
        file_is_within(path_join(&baker->arena, baker->default_folder, file->inner), file->root))
        return false;
    for (int32_t i = 0; i < baker->seen_count; i++)
        if (!strcmp(baker->seen[i], file->inner)) return false;
    if (!name_is_safe(file->inner))
        return diag_error(baker->faults, (Where){.file = file->path},
                          "to be sent, its path in the game must be UTF-8 of at most %d bytes", LONGEST_NAME);
    baker->overflowed |= baker->seen_count == ART_MAX_FILES;
    if (!baker->overflowed) baker->seen[baker->seen_count++] = file->inner;
    return !baker->overflowed;
}

static void put_file(Baker *baker, const char *name, Bytes contents) {
    size_t name_size = strlen(name) + 1;
    baker->overflowed |= baker->files.size + name_size + sizeof(uint32_t) + contents.size > ART_MAX_BYTES;
    if (baker->overflowed) return;
    bytes_put(&baker->files, name, name_size);
    bytes_put_word(&baker->files, (uint32_t)contents.size);
    bytes_put(&baker->files, contents.at, contents.size);
}

static void put_model(Baker *baker, const GameFile *file) {
    if (!is_wanted(baker, file)) return;
    Arena scratch = {0};
    const Model *model = model_load(&scratch, file->path, file->root, baker->faults);
    if (model) put_file(baker, file->inner, model_bake(&scratch, model));
    arena_free(&scratch);
}

static void put_as_it_is(Baker *baker, const GameFile *file) {
    Arena scratch = {0};
    FileContents contents;
    if (is_wanted(baker, file) && file_read(&scratch, file->path, ART_MAX_BYTES, &contents, baker->faults))
        put_file(baker, file->inner, (Bytes){(const uint8_t *)contents.bytes, contents.size});
    arena_free(&scratch);
}

/* Whatever else lies among the sounds, such as their sources, stays at home. */
static void put_if_sound(Baker *baker, const GameFile *file) {
    Arena scratch = {0};
    Sound sound;
    if (sound_load(&scratch, file->path, &sound, &(Diag){0}) && is_wanted(baker, file))
        put_file(baker, file->inner, sound_bake(&scratch, &sound));
    arena_free(&scratch);
}

/* These two folders are read whole, so the guest must also do without what the game does without. */
static void put_folder(Baker *baker, const char *folder, const char *extension,
                       void (*put)(Baker *, const GameFile *)) {
    GameFiles files = game_folder_list(&baker->arena, baker->game, folder, extension, baker->faults);
    for (int32_t i = 0; i < files.count; i++) put(baker, &files.items[i]);
    files = game_folder_list(&baker->arena, &(GameFolder){.own = baker->default_folder}, folder, extension, &(Diag){0});
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (!game_folder_has(baker->game, file->inner))
            bytes_put(&baker->left_out, file->inner, strlen(file->inner) + 1);
}

static void put_type(Baker *baker, const UnitType *type) {
    GameFile file;
    if (*type->model.path &&
        game_folder_find(&baker->arena, baker->game, type->model.path, type->model.where, &file, baker->faults))
        put_model(baker, &file);
    const Weapon *weapon = type->weapon;
    if (weapon && *weapon->sound.path &&
        game_folder_find(&baker->arena, baker->game, weapon->sound.path, weapon->sound.where, &file, baker->faults))
        put_if_sound(baker, &file);
}

static Bytes wrap(Arena *arena, const Baker *baker) {
    ByteWriter writer = {.arena = arena};
    size_t whole = archive_begin_file(&writer, &FORMAT);
    size_t mark = archive_begin_section(&writer, "files");
    packing_put(&writer, (Bytes){baker->files.bytes, baker->files.size});
    archive_end(&writer, mark);
    if (baker->left_out.size) archive_put(&writer, "left_out", STRIP_OF(baker->left_out.bytes, baker->left_out.size));
    archive_end(&writer, whole);
    return (Bytes){writer.bytes, writer.size};
}

Bytes art_bake(Arena *arena, const Rules *rules, const GameFolder *game, const char *default_folder, Diag *faults) {
    Baker baker = {.game = game, .default_folder = default_folder, .faults = faults};
    baker.files.arena = baker.left_out.arena = &baker.arena;
    for (int32_t i = 0; i < rules->type_count; i++) put_type(&baker, &rules->types[i]);
    put_folder(&baker, "effects", ".ini", put_as_it_is);
    put_folder(&baker, "sounds", NULL, put_if_sound);
    if (baker.overflowed)
        diag_error(faults, (Where){.file = game->own},
                   "at most %d files of art, or %d MB, can be sent, so guests will lack the rest", ART_MAX_FILES,
                   ART_MAX_BYTES >> 20);
    Bytes art = baker.files.size || baker.left_out.size ? wrap(arena, &baker) : (Bytes){0};
    arena_free(&baker.arena);
    return art;
}

static const char *folder_for(Arena *arena, const char *cache, uint64_t hash) {
    return arena_format(arena, "%s/%016" PRIx64, cache, hash);
}

static bool take_name(Bytes *bytes, const char **name) {
    return bytes_take_text(bytes, SIZE_MAX, name) && name_is_safe(*name);
}

static bool take_file(Bytes *files, const char **name, Bytes *contents) {
    uint32_t size;
    return take_name(files, name) && bytes_take(files, &size, sizeof size) && bytes_split(files, size, contents);
}

static bool files_are_whole(Bytes files) {
    const char *name;
    for (int32_t count = 0; files.size; count++)
        if (count == ART_MAX_FILES || !take_file(&files, &name, &(Bytes){0})) return false;
    return true;
}

static bool list_left_out(Arena *arena, Bytes list, GameFolder *game) {
    const char **names = ARENA_ARRAY(arena, const char *, ART_MAX_FILES);
    for (game->left_out = names; list.size; game->left_out_count++)
        if (game->left_out_count == ART_MAX_FILES || !take_name(&list, &names[game->left_out_count])) return false;
    return true;
}

static bool write_file(const char *path, Bytes contents, Diag *diag) {
    return folder_make_for(path, diag) &&
           file_replace(path, contents.size ? (const void *)contents.at : "", contents.size, diag);
}

static bool unpack(Arena *scratch, Bytes art, const char *cache, Diag *diag) {
    Bytes entries;
    Bytes files;
    if (!archive_open(art, &FORMAT, &entries, diag)) return false;
    Bytes left_out = archive_section(entries, "left_out");
    if (!packing_take(scratch, archive_section(entries, "files"), ART_MAX_BYTES, &files) || !files_are_whole(files) ||
        !list_left_out(scratch, left_out, &(GameFolder){0}))
        return diag_error(diag, NOWHERE, "the game's art is damaged, or has more than %d files or %d MB", ART_MAX_FILES,
                          ART_MAX_BYTES >> 20);
    const char *folder = folder_for(scratch, cache, art_hash(art));
    const char *name;
    for (Bytes contents; take_file(&files, &name, &contents);)
        if (!write_file(arena_format(scratch, "%s/" FILES_FOLDER "/%s", folder, name), contents, diag)) return false;
    return write_file(path_join(scratch, folder, LEFT_OUT_FILE), left_out, diag);
}

bool art_unpack(Bytes art, const char *cache, Diag *diag) {
    Arena scratch = {0};
    bool unpacked = unpack(&scratch, art, cache, diag);
    arena_free(&scratch);
    return unpacked;
}

bool art_is_unpacked(uint64_t hash, const char *cache) {
    Arena scratch = {0};
    bool unpacked = file_exists(path_join(&scratch, folder_for(&scratch, cache, hash), LEFT_OUT_FILE));
    arena_free(&scratch);
    return unpacked;
}

static bool is_first_with_its_model(const Rules *rules, int32_t type) {
    for (int32_t earlier = 0; earlier < type; earlier++)
        if (!strcmp(rules->types[earlier].model.path, rules->types[type].model.path)) return false;
    return true;
}

/* One file can be spelt in many ways, and is loaded once for each. */
static bool models_are_baked(Arena *arena, const Rules *rules, const GameFolder *game, Diag *diag) {
    size_t total = 0;
    for (int32_t i = 0; i < rules->type_count; i++) {
        GameFile file;
        size_t size;
        if (!is_first_with_its_model(rules, i) ||
            !game_folder_find(arena, game, rules->types[i].model.path, NOWHERE, &file, &(Diag){0}) ||
            file.root != game->own)
            continue;
        if (!model_file_is_baked(file.path) || !file_size(file.path, &size))
            return diag_error(diag, rules->types[i].model.where,
                              "the model that came with the match is not a baked one");
        total += size;
    }
    return total <= ART_MAX_BYTES ||
           diag_error(diag, NOWHERE, "the match has more than %d MB of models", ART_MAX_BYTES >> 20);
}

static bool sound_is_baked(const GameFolder *game, const GameFile *file, Diag *diag) {
    return file->root != game->own || sound_file_is_baked(file->path) ||
           diag_error(diag, (Where){.file = file->inner}, "the sound that came with the match is not a baked one");
}

static bool sounds_are_baked(Arena *arena, const Rules *rules, const GameFolder *game, Diag *diag) {
    GameFiles files = game_folder_list(arena, game, "sounds", NULL, &(Diag){0});
    for (int32_t i = 0; i < files.count; i++)
        if (!sound_is_baked(game, &files.items[i], diag)) return false;
    for (int32_t i = 0; i < rules->type_count; i++) {
        const Weapon *weapon = rules->types[i].weapon;
        GameFile file;
        if (weapon && game_folder_find(arena, game, weapon->sound.path, NOWHERE, &file, &(Diag){0}) &&
            !sound_is_baked(game, &file, diag))
            return false;
    }
    return true;
}

bool art_open(Arena *arena, uint64_t hash, const char *cache, const char *default_folder, const Rules *rules,
              GameFolder *game, Diag *diag) {
    const char *folder = folder_for(arena, cache, hash);
    const char *list_path = path_join(arena, folder, LEFT_OUT_FILE);
    FileContents list;
    *game = (GameFolder){path_join(arena, folder, FILES_FOLDER), .base = default_folder};
    if (!file_read(arena, list_path, (size_t)ART_MAX_FILES * (LONGEST_NAME + 1), &list, diag)) return false;
    if (!list_left_out(arena, (Bytes){(const uint8_t *)list.bytes, list.size}, game))
        return diag_error(diag, (Where){.file = list_path}, "this is damaged; remove its folder");
    return models_are_baked(arena, rules, game, diag) && sounds_are_baked(arena, rules, game, diag);
}
