/* What the other targets build for themselves, as raw bytes: headers, archives, compression and scenarios. The first
 * byte picks the reader. */
#include "asset/sound.h"
#include "client/client_state.h"
#include "client/packs/pack_file.h"
#include "fuzz/fuzz.h"
#include "fuzz/pack_file_sink.h"
#include "match/lockstep.h"
#include "replay/replay.h"
#include "save/saved_game.h"

#include <string.h>

enum { SAVED_GAME, REPLAY, SCENARIO, PACK_FILE, SOUND, CLIENT_STATE, KINDS };

static bool read_kind(Arena *arena, int kind, Bytes bytes, Diag *diag) {
    switch (kind) {
    case SAVED_GAME: return saved_game_unpack(arena, bytes, ARENA_NEW(arena, SavedGame), diag);
    case REPLAY: return replay_parse(arena, bytes, ARENA_NEW(arena, Replay), diag);
    case SCENARIO: return scenario_read(arena, bytes, ARENA_NEW(arena, Scenario), diag);
    case PACK_FILE: return pack_file_unpack(bytes, &PACK_FILE_FORMAT, PACK_FILE_FOLDER, diag);
    case CLIENT_STATE:
        return client_state_decode(bytes, arena, 64, &(ClientState){0}) || diag_error(diag, NOWHERE, "damaged");
    default: return sound_unbake(arena, bytes, "sound", &(Sound){0}, diag);
    }
}

static bool take(Arena *arena, Bytes input) {
    int kind = input_byte(&input) % KINDS;
    Diag diag = {0};
    if (read_kind(arena, kind, input, &diag)) return true;
    Diag blamed = {0};
    return fuzz_verdict(diag_append_at(&blamed, "file", &diag), &blamed);
}

static void sow(Arena *arena, SeedSink sink) {
    static const char RULES[] = "[unit a]\nhealth = 1\nradius = 1\n";
    static const char LEVEL[] = "MYRIAD_LEVEL 1\nsize 2 2\n";
    const SaveHeader header = {"Title", "Game", .player = 1, SIM_REVISION};
    const Bytes filling = bytes_of_text("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
    Scenario *scenario = ARENA_NEW(arena, Scenario);
    Diag diag = {0};
    REQUIRE_SOUND(rules_parse(arena, &(TextFile){"a.ini", RULES, strlen(RULES)}, 1, &scenario->rules, &diag) &&
                      level_parse(arena, "level", LEVEL, strlen(LEVEL), &scenario->level, &diag),
                  &diag);
    seed_sow_kind(arena, sink, SAVED_GAME, saved_game_pack(&(SavedGame){header, *scenario, .match = filling}, arena));

    ByteWriter writer = {.arena = arena};
    save_header_write(&header, &REPLAY_FORMAT, &writer);
    for (RecordKind kind = RECORD_SCENARIO; kind <= RECORD_END; kind++)
        record_write(kind, kind >= RECORD_TURNS, filling, &writer);
    seed_sow_kind(arena, sink, REPLAY, bytes_of_writer(&writer));

    writer.size = 0;
    scenario_write(&scenario->rules, &scenario->level, &writer);
    seed_sow_kind(arena, sink, SCENARIO, bytes_of_writer(&writer));
    seed_sow_kind(
        arena, sink, PACK_FILE,
        pack_file_seal(arena, (PackEntries){&(PackEntry){.name = "a/b", filling}, 1}, &PACK_FILE_FORMAT, false));
    seed_sow_kind(arena, sink, SOUND, sound_bake(arena, &(Sound){(const float[]){0, 0.5F}, 2, 8000}));
    ClientState state = client_state_make(arena, 2);
    state.selected[1] = 1;
    state.members[1] = (Membership){1, .groups = 1};
    seed_sow_kind(arena, sink, CLIENT_STATE, client_state_encode(&state, arena));
}

const FuzzTarget FUZZ_ENVELOPES = {"envelopes", take, .sow = sow};
