#include "client/files/script_sources.h"

#include "match/scripts.h"
#include "project/game.h"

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
    ScriptSources fresh = {0};
    fresh.mission = read_mission(&fresh.arena, &script_sources->mission, errors);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (script_sources->bots[player].file)
            fresh.bots[player] = read_bot(&fresh.arena, &script_sources->bots[player], script_library, errors);
    fresh.helpers = text_files_copy(&fresh.arena, script_library->helpers.files);
    fresh.library = text_files_copy(&fresh.arena, script_library->library.files);
    return fresh;
}

TextFiles script_sources_list(const ScriptSources *script_sources, Arena *arena) {
    TextFiles sources = {ARENA_ARRAY(arena, TextFile, PLAYER_NUMBERS + script_sources->helpers.count), 0};
    if (script_sources->mission.source.file) sources.items[sources.count++] = script_sources->mission.source;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (script_sources->bots[player].file) sources.items[sources.count++] = script_sources->bots[player];
    for (int32_t i = 0; i < script_sources->helpers.count; i++)
        sources.items[sources.count++] = script_sources->helpers.items[i];
    return sources;
}
