/* Level text. One that parses must read the same once it has been written out, and a small one is played. */
#include "fuzz/scene.h"

#include <string.h>

static bool is_small(const Level *level) {
    int64_t units = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) units += (int64_t)level->spawns[i].columns * level->spawns[i].rows;
    return units <= 200 && level->terrain.width + level->terrain.depth <= 128;
}

static bool take(Arena *arena, Bytes input) {
    Level level;
    Diag diag = {0};
    if (!fuzz_verdict(level_parse(arena, "level", (const char *)input.at, input.size, &level, &diag), &diag))
        return false;
    if (!is_small(&level)) return true;

    Level again;
    size_t size;
    const char *text = level_format(arena, &level, &size);
    REQUIRE_SOUND(level_parse(arena, "again", text, size, &again, &diag), &diag);
    REQUIRE(!strcmp(text, level_format(arena, &again, &size)));

    MatchDesc desc = {&level, scene_get()->desc.rules, .machine = scene_get()->desc.machine};
    level.script = (LevelScript){0};
    seats_follow_level(desc.seats, 0, &level);
    return fuzz_verdict(scene_play_new(&desc, 4, &diag), &diag);
}

static void sow(Arena *arena, SeedSink sink) {
    sink.put(sink.self, bytes_of_source(arena, SCENE_LEVEL));
    sink.put(sink.self, bytes_of_text("\xef\xbb\xbfMYRIAD_LEVEL 1\r\nsize 5 2\r\nmaterial\r\ngdsrw\r\nggggg\r\n"
                                      "ramp\r\n.v...\r\n...^.\r\nscript a.lua # note\r\nspawn 1 Peon 1 1\r\n"
                                      "spawn 16 bird 0.5 0.5 2 2\r\norder 0 1 move 4.5 1.5\r\n"));
    sink.put(sink.self, bytes_of_text("MYRIAD_LEVEL 1\nsize 12 9\nstart 1 3 3\nstart 2 9 6\nplayer 1 ai:easy\n"
                                      "player 2 ai:hard\nspawn 0 vein 11 1\n"));
}

const FuzzTarget FUZZ_LEVEL = {"level", take, .sow = sow, .is_text = true};
