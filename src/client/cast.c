#include "client/cast.h"

#include "match/game.h"
#include "match/scripting.h"

static LevelScript copy_mission(Arena *arena, const LevelScript *mission) {
    if (!mission->source.file) return *mission;
    return (LevelScript){mission->path, mission->where, text_file_copy(arena, &mission->source)};
}

Cast cast_copy(const Level *level, const Seat seats[PLAYER_SLOTS]) {
    Cast cast = {0};
    if (level) cast.mission = copy_mission(&cast.arena, &level->script);
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (seats[player].bot) cast.bots[player] = text_file_copy(&cast.arena, seats[player].bot);
    return cast;
}

static TextFile read_bot(Arena *arena, const TextFile *last, const Shelf *shelf, Diag *faults) {
    const TextFile *shelved = text_files_find(shelf->bots.files, last->file);
    if (shelved) return text_file_copy(arena, shelved);
    FileContents contents;
    /* A pipe cannot be read twice. */
    bool piped = file_exists(last->file) && !file_size(last->file, &(size_t){0});
    if (piped || !file_read(arena, last->file, SCRIPT_MAX_SIZE, &contents, faults)) return text_file_copy(arena, last);
    return script_last_good(arena, &(TextFile){last->file, contents.bytes, contents.size}, last, faults);
}

static LevelScript read_mission(Arena *arena, const LevelScript *last, Diag *faults) {
    LevelScript fresh = *last;
    if (!last->source.file || !game_load_script(arena, last->where.file, &fresh, faults))
        return copy_mission(arena, last);
    fresh.source = script_last_good(arena, &fresh.source, &last->source, faults);
    return fresh;
}

Cast cast_read_again(const Cast *cast, const Shelf *shelf, Diag *faults) {
    Cast fresh = {0};
    fresh.mission = read_mission(&fresh.arena, &cast->mission, faults);
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (cast->bots[player].file) fresh.bots[player] = read_bot(&fresh.arena, &cast->bots[player], shelf, faults);
    fresh.helpers = text_files_copy(&fresh.arena, shelf->helpers.files);
    fresh.library = text_files_copy(&fresh.arena, shelf->library.files);
    return fresh;
}

TextFiles cast_sources(const Cast *cast, Arena *arena) {
    TextFiles sources = {ARENA_ARRAY(arena, TextFile, PLAYER_SLOTS + cast->helpers.count), 0};
    if (cast->mission.source.file) sources.items[sources.count++] = cast->mission.source;
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (cast->bots[player].file) sources.items[sources.count++] = cast->bots[player];
    for (int32_t i = 0; i < cast->helpers.count; i++) sources.items[sources.count++] = cast->helpers.items[i];
    return sources;
}
