#include "project/game.h"

#include "base/random.h"
#include "os/clock.h"
#include "os/game_folder.h"
#include "project/shipped_games.h"

#include <string.h>

#define STUBS "scripts/myriad.d.lua"
/* This file is written first and removed last, so a folder that has it was left by a killed run, and can be finished.
 */
#define UNFINISHED ".myriad-unfinished"

static const char TITLE_MARK[] = "My Game";
static const char ID_MARK[] = "my-id";

/* For the Lua language server. Scripts have none of the libraries that reach outside the game. */
static const char LUARC[] =
    "{\n"
    "  \"runtime.version\": \"Lua 5.4\",\n"
    "  \"runtime.builtin\": {\"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\"},\n"
    "  \"workspace.library\": [\"" STUBS "\"],\n"
    "  \"diagnostics.disable\": [\"lowercase-global\"]\n"
    "}\n";

/* "sky-pirates" is "Sky Pirates". Marks that a rules file gives a meaning to are left out. */
static const char *title_of(Arena *arena, const char *folder) {
    enum { LONGEST = 60 };
    char *title = arena_format(arena, "%s", folder_name(arena, folder));
    for (char *letter = title; *letter; letter++) {
        if (strchr("-_#;\"\t", *letter)) *letter = ' ';
        if (*letter >= 'a' && *letter <= 'z' && (letter == title || letter[-1] == ' ')) *letter += 'A' - 'a';
    }
    Span words = span_slice(span_of(title), 0, (int)strlen(title));
    bool fits = words.size && words.size <= LONGEST && !span_is(words, "none") && span_expect_prose(words, &(Diag){0});
    return fits ? arena_format(arena, "%.*s", words.size, words.bytes) : TITLE_MARK;
}

static TextFile filled_in(Arena *arena, TextFile file, const char *blank, const char *text) {
    const char *mark = strstr(file.text, blank);
    if (!mark || strlen(file.text) != file.size) return file;
    file.text = arena_format(arena, "%.*s%s%s", (int)(mark - file.text), file.text, text, mark + strlen(blank));
    file.size = strlen(file.text);
    return file;
}

static bool add_file(Arena *arena, const char *path, const char *inner, TextFiles *files, Diag *diag) {
    FileContents contents;
    if (!file_read(arena, path, TEXT_MAX_SIZE, &contents, diag)) return false;
    files->items[files->count++] = (TextFile){inner, contents.bytes, contents.size};
    return true;
}

/* What a new game is copied from, and the texts in it that the new title and id replace. */
typedef struct Origin {
    GameFolder folder;
    const char *title_mark, *title_key; /* the key is the start of the mark, which stays */
    const char *id_mark, *id_key;
} Origin;

static bool find_origin(Arena *arena, const char *default_folder, const char *from, Origin *origin, Diag *diag) {
    *origin = (Origin){{.own = path_join(arena, default_folder, "template")}, TITLE_MARK, "", ID_MARK, ""};
    if (!from || !strcmp(from, "default")) return true;
    ShippedGames games = shipped_games_list(arena);
    Suggestion suggestion = {.word = span_of(from)};
    for (const ShippedGame *game = games.items; game < games.items + games.count; game++) {
        suggestion_offer(&suggestion, game->name);
        if (strcmp(game->name, from) != 0) continue;
        GameFolder folder = {.own = game->folder};
        *origin = (Origin){folder, arena_format(arena, "\ntitle = %s", game->title),
                           "\ntitle = ", arena_format(arena, "\nid %s", manifest_id(arena, &folder)), "\nid "};
        return true;
    }
    return diag_error(diag, NOWHERE, "no game called %s comes with Myriad%s", span_quote(suggestion.word).text,
                      suggestion_phrase(&suggestion).text);
}

/* Each text's `file` is its path inside the new game. */
static bool read_origin(Arena *arena, const Origin *origin, const char *default_folder, const char *title,
                        TextFiles *files, Diag *diag) {
    if (!game_folder_find(arena, &origin->folder, MANIFEST_NAME, NOWHERE, &(GameFile){0}, diag)) return false;
    const char *id =
        arena_format(arena, "%s%08x", origin->id_key, (unsigned)random_hash((uint64_t)clock_calendar_ns()));
    title = arena_format(arena, "%s%s", origin->title_key, title);
    GameFiles listed = game_folder_walk(arena, &origin->folder, diag);
    *files = (TextFiles){.items = ARENA_ARRAY(arena, TextFile, listed.count + 3)};
    files->items[files->count++] = (TextFile){UNFINISHED, "", 0};
    for (int32_t index = 0; index < listed.count; index++) {
        if (!add_file(arena, listed.items[index].path, listed.items[index].inner, files, diag)) return false;
        TextFile *file = &files->items[files->count - 1];
        *file = filled_in(arena, filled_in(arena, *file, origin->id_mark, id), origin->title_mark, title);
    }
    files->items[files->count++] = (TextFile){".luarc.json", LUARC, sizeof LUARC - 1};
    return add_file(arena, path_join(arena, default_folder, STUBS), STUBS, files, diag);
}

static bool write_files(Arena *arena, const char *folder, TextFiles files, Diag *diag) {
    bool was_there = folder_exists(folder);
    const char *marker = path_join(arena, folder, UNFINISHED);
    bool resumes = file_exists(marker);
    for (int32_t index = 0; index < files.count; index++) {
        const TextFile *file = &files.items[index];
        const char *path = path_join(arena, folder, file->file);
        if (file_exists(path) || (folder_make_for(path, diag) && file_replace(path, file->text, file->size, diag)))
            continue;
        if (resumes) return false;
        /* Half a game would stand in the way of a second try. Only an empty folder can be removed. */
        for (; index >= 0; index--)
            for (const char *inner = files.items[index].file; strcmp(inner, ".") != 0;
                 inner = path_folder(arena, inner))
                if (!file_remove(path_join(arena, folder, inner), &(Diag){0}))
                    folder_remove(path_join(arena, folder, inner));
        if (!was_there) folder_remove(folder);
        return false;
    }
    return file_remove(marker, diag);
}

bool new_game_write(const char *folder, const char *default_folder, const char *from, Diag *diag) {
    SCOPED Arena arena = {0};
    folder_clear_temporaries(folder);
    if (file_exists(folder) && !folder_is_empty(folder) && !file_exists(path_join(&arena, folder, UNFINISHED)))
        return diag_error(diag, (Where){.file = folder}, "this is %s; give the name of a new or an empty folder",
                          folder_exists(folder) ? "a folder with files in it" : "a file");
    TextFiles files;
    Origin origin;
    return find_origin(&arena, default_folder, from, &origin, diag) &&
           read_origin(&arena, &origin, default_folder, title_of(&arena, folder), &files, diag) &&
           write_files(&arena, folder, files, diag);
}
