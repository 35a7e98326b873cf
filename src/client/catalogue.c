#include "client/catalogue.h"

#include "base/text.h"
#include "match/game.h"
#include "os/file.h"
#include "ui/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct Folder {
    const char *path;
    FolderList list;
} Folder;

static Folder open_folder(Arena *arena, const char *game_folder, const char *name, Diag *faults) {
    Folder folder = {.path = arena_format(arena, "%s/%s", game_folder, name)};
    if (file_exists(folder.path)) folder_list(arena, folder.path, &folder.list, faults);
    return folder;
}

/* NULL unless the name has that extension. */
static const char *stem_of(Arena *arena, const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && span_is(span_of(dot), extension) ? arena_format(arena, "%.*s", (int)(dot - name), name) : NULL;
}

int level_start_count(const Level *level) {
    int count = 0;
    for (int player = 1; player < PLAYER_SLOTS; player++) count += level->starts[player].given;
    return count;
}

static bool has_army(const Level *level) {
    for (int32_t i = 0; i < level->spawn_count; i++)
        if (level->spawns[i].player != NEUTRAL) return true;
    return false;
}

static int compare_maps(const void *first, const void *second) {
    const ListedLevel *a = first;
    const ListedLevel *b = second;
    int more = level_start_count(&a->level) - level_start_count(&b->level);
    return more ? more : strcmp(a->file, b->file);
}

static void list_levels(Catalogue *catalogue, Arena *arena, Folder folder, Diag *faults) {
    catalogue->maps.items = ARENA_ARRAY(arena, ListedLevel, folder.list.count + 1);
    catalogue->scenarios.items = ARENA_ARRAY(arena, ListedLevel, folder.list.count + 1);
    for (int32_t i = 0; i < folder.list.count; i++) {
        ListedLevel listed = {.file = folder.list.names[i]};
        Level *level = &listed.level;
        const char *stem = stem_of(arena, listed.file, ".level");
        if (!stem || !game_load_level(arena, arena_format(arena, "%s/%s", folder.path, listed.file), level, faults))
            continue;
        if (!level->title) level->title = stem;
        if (!level->about) level->about = "";
        if (level_start_count(level))
            catalogue->maps.items[catalogue->maps.count++] = listed;
        else if (has_army(level))
            catalogue->scenarios.items[catalogue->scenarios.count++] = listed;
    }
    qsort(catalogue->maps.items, (size_t)catalogue->maps.count, sizeof(ListedLevel), compare_maps);
}

static void list_languages(Catalogue *catalogue, Arena *arena, Folder folder, Diag *faults) {
    catalogue->languages = ARENA_ARRAY(arena, ListedLanguage, folder.list.count + 1);
    for (int32_t i = 0; i < folder.list.count; i++) {
        ListedLanguage listed = {.code = stem_of(arena, folder.list.names[i], ".po")};
        const char *path = arena_format(arena, "%s/%s", folder.path, folder.list.names[i]);
        FileContents text;
        if (!listed.code || !file_read(arena, path, TEXT_MAX_SIZE, &text, faults) ||
            !language_parse(arena, path, text.bytes, text.size, &listed.language, faults))
            continue;
        /* TRANSLATORS: give your language's own name for itself. */
        listed.title = language_find(&listed.language, TR_LATER("English"));
        if (!listed.title) listed.title = listed.code;
        catalogue->languages[catalogue->language_count++] = listed;
    }
}

Catalogue catalogue_load(Arena *arena, const char *game_folder, Diag *faults) {
    Catalogue catalogue = {0};
    list_levels(&catalogue, arena, open_folder(arena, game_folder, "levels", faults), faults);
    list_languages(&catalogue, arena, open_folder(arena, game_folder, "languages", faults), faults);
    return catalogue;
}

const ListedLanguage *catalogue_language(const Catalogue *catalogue, const char *code) {
    for (int i = 0; i < catalogue->language_count; i++)
        if (span_is(span_of(code), catalogue->languages[i].code)) return &catalogue->languages[i];
    return NULL;
}
