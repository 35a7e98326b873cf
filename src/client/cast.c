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
    const TextFiles *shelved = &shelf->bots.files;
    for (const TextFile *bot = shelved->items; bot < shelved->items + shelved->count; bot++)
        if (!strcmp(bot->file, last->file)) return text_file_copy(arena, bot);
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
    const TextFiles *library = &shelf->library.files;
    fresh.library = (TextFiles){ARENA_ARRAY(&fresh.arena, TextFile, library->count + 1), library->count};
    for (int32_t i = 0; i < library->count; i++)
        fresh.library.items[i] = text_file_copy(&fresh.arena, &library->items[i]);
    return fresh;
}

bool cast_renew_match(const Cast *cast, const Shelf *shelf, Match *match, Diag *faults) {
    Arena scratch = {0};
    const TextFiles *helpers = &shelf->helpers.files;
    TextFiles sources = {ARENA_ARRAY(&scratch, TextFile, PLAYER_SLOTS + helpers->count), 0};
    if (cast->mission.source.file) sources.items[sources.count++] = cast->mission.source;
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (cast->bots[player].file) sources.items[sources.count++] = cast->bots[player];
    for (int32_t i = 0; i < helpers->count; i++) sources.items[sources.count++] = helpers->items[i];
    bool renewed = match_renew_scripts(match, sources, cast->library, faults);
    arena_free(&scratch);
    return renewed;
}
