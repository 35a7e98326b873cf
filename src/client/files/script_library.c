#include "client/files/script_library.h"

#include "match/scripts.h"
#include "project/game.h"

#include <string.h>

/* A copy of `fresh`, or of `last` if `fresh` differs from it and is half saved or has an error. */
static TextFile script_last_good(Arena *arena, const TextFile *fresh, const TextFile *last, Diag *errors) {
    bool good =
        text_file_equals(fresh, last) || (text_file_expect_whole(fresh, last, errors) && script_check(fresh, errors));
    return text_file_copy(arena, good ? fresh : last);
}

static void insert_by_title(ScriptList *list, TextFile file, Label label) {
    int32_t at = list->files.count++;
    for (; at > 0 && strcmp(list->labels[at - 1].title, label.title) > 0; at--) {
        list->files.items[at] = list->files.items[at - 1];
        list->labels[at] = list->labels[at - 1];
    }
    list->files.items[at] = file;
    list->labels[at] = label;
}

static TextFile last_good_copy(Arena *arena, const TextFile *fresh, const ScriptList *last, Diag *errors) {
    if (!last) return text_file_copy(arena, fresh);
    const TextFile *old = text_files_find(last->files, fresh->file);
    if (old) return script_last_good(arena, fresh, old, errors);
    script_check(fresh, errors);
    return text_file_copy(arena, fresh);
}

static ScriptList make_list(ScriptLibrary *library, const GameFolder *game, const char *subfolder, TextFiles own,
                            const ScriptList *last) {
    Arena *arena = &library->arena;
    Diag *errors = &library->errors;
    SCOPED Arena scratch = {0};
    TextFiles games;
    game_read_scripts(&scratch, game, subfolder, &games, errors);
    int32_t count = games.count + own.count;
    ScriptList list = {{ARENA_ARRAY(arena, TextFile, count + 1), 0}, ARENA_ARRAY(arena, Label, count + 1)};
    for (int32_t i = 0; i < count; i++) {
        TextFile file =
            last_good_copy(arena, i < games.count ? &games.items[i] : &own.items[i - games.count], last, errors);
        insert_by_title(&list, file, script_label(arena, &file));
    }
    return list;
}

ScriptLibrary script_library_load(const GameFolder *game, const char *own_helpers, const ScriptLibrary *last) {
    SCOPED Arena scratch = {0};
    ScriptLibrary loaded = {0};
    TextFiles own = {0};
    if (own_helpers) game_read_scripts(&scratch, &(GameFolder){.own = own_helpers}, "", &own, &loaded.errors);
    loaded.library = make_list(&loaded, game, "scripts/lib", (TextFiles){0}, last ? &last->library : NULL);
    loaded.bots = make_list(&loaded, game, "scripts/bots", (TextFiles){0}, last ? &last->bots : NULL);
    loaded.helpers = make_list(&loaded, game, "scripts/helpers", own, last ? &last->helpers : NULL);
    TextFile script;
    if (game_read_script(&scratch, game, &script, &loaded.errors) && script.file) {
        TextFile old = last ? last->game : (TextFile){0};
        ScriptList before = {.files = {&old, old.file != NULL}};
        loaded.game = last_good_copy(&loaded.arena, &script, last ? &before : NULL, &loaded.errors);
    }
    return loaded;
}

int32_t script_list_find(const ScriptList *list, const char *name) {
    for (int32_t i = 0; i < list->files.count; i++)
        if (!strcmp(path_name(list->files.items[i].file), name)) return i;
    return -1;
}

static LevelScript copy_mission(Arena *arena, const LevelScript *mission) {
    if (!mission->source.file) return *mission;
    return (LevelScript){mission->path, mission->where, text_file_copy(arena, &mission->source)};
}

ScriptSources script_sources_copy(const Level *level, const Seat seats[PLAYER_NUMBERS]) {
    ScriptSources script_sources = {0};
    if (level) script_sources.mission = copy_mission(&script_sources.arena, &level->script);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (seats[player].bot) script_sources.bots[player] = text_file_copy(&script_sources.arena, seats[player].bot);
    return script_sources;
}

static TextFile read_bot(Arena *arena, const TextFile *last, const ScriptLibrary *script_library, Diag *errors) {
    const TextFile *listed = text_files_find(script_library->bots.files, last->file);
    if (listed) return text_file_copy(arena, listed);
    FileContents contents;
    /* A pipe cannot be read twice. */
    bool piped = file_exists(last->file) && !file_size(last->file, &(size_t){0});
    if (piped || !file_read(arena, last->file, SCRIPT_MAX_SIZE, &contents, errors)) return text_file_copy(arena, last);
    return script_last_good(arena, &(TextFile){last->file, contents.bytes, contents.size}, last, errors);
}

static LevelScript read_mission(Arena *arena, const LevelScript *last, Diag *errors) {
    LevelScript fresh = *last;
    if (!last->source.file || !game_load_script(arena, last->where.file, &fresh, errors))
        return copy_mission(arena, last);
    fresh.source = script_last_good(arena, &fresh.source, &last->source, errors);
    return fresh;
}

ScriptSources script_sources_read_again(const ScriptSources *script_sources, const ScriptLibrary *script_library,
                                        Diag *errors) {
    ScriptSources fresh = {.mission_is_saved = script_sources->mission_is_saved,
                           .bots_are_saved = script_sources->bots_are_saved};
    if (script_library->game.file) fresh.game = text_file_copy(&fresh.arena, &script_library->game);
    fresh.mission = fresh.mission_is_saved ? copy_mission(&fresh.arena, &script_sources->mission)
                                           : read_mission(&fresh.arena, &script_sources->mission, errors);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (script_sources->bots[player].file)
            fresh.bots[player] = fresh.bots_are_saved
                                     ? text_file_copy(&fresh.arena, &script_sources->bots[player])
                                     : read_bot(&fresh.arena, &script_sources->bots[player], script_library, errors);
    fresh.helpers = text_files_copy(&fresh.arena, script_library->helpers.files);
    fresh.library = text_files_copy(&fresh.arena, script_library->library.files);
    return fresh;
}

TextFiles script_sources_list(const ScriptSources *script_sources, Arena *arena) {
    TextFiles sources = {ARENA_ARRAY(arena, TextFile, 1 + PLAYER_NUMBERS + script_sources->helpers.count), 0};
    if (script_sources->game.file) sources.items[sources.count++] = script_sources->game;
    if (script_sources->mission.source.file) sources.items[sources.count++] = script_sources->mission.source;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (script_sources->bots[player].file) sources.items[sources.count++] = script_sources->bots[player];
    for (int32_t i = 0; i < script_sources->helpers.count; i++)
        sources.items[sources.count++] = script_sources->helpers.items[i];
    return sources;
}
