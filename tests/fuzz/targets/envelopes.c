/* What the other targets build for themselves, as raw bytes: headers, archives, compression and kits. The first byte
 * picks the reader. */
#include "asset/sound.h"
#include "client/client_state.h"
#include "client/crate.h"
#include "fuzz/crate_sink.h"
#include "fuzz/fuzz.h"
#include "match/replay.h"
#include "match/saved_game.h"
#include "match/turns.h"

#include <string.h>

enum { SAVED_GAME, REPLAY, KIT, CRATE, SOUND, CLIENT_STATE, KINDS };

static bool read_kind(Arena *arena, int kind, Bytes bytes, Diag *diag) {
    switch (kind) {
    case SAVED_GAME: return saved_game_unpack(arena, bytes, ARENA_NEW(arena, SavedGame), diag);
    case REPLAY: return replay_parse(arena, bytes, ARENA_NEW(arena, Replay), diag);
    case KIT: return kit_read(arena, bytes, ARENA_NEW(arena, Kit), diag);
    case CRATE: return crate_unpack(bytes, &CRATE_FORMAT, CRATE_FOLDER, diag);
    case CLIENT_STATE:
        return client_state_decode(bytes, arena, &(ClientState){0}) || diag_error(diag, NOWHERE, "damaged");
    default: return sound_unbake(arena, bytes, "sound", &(Sound){0}, diag);
    }
}

static bool take(Arena *arena, Bytes input) {
    int kind = input_byte(&input) % KINDS;
    Diag diag = {0};
    if (read_kind(arena, kind, input, &diag)) return true;
    Diag blamed = {0};
    return fuzz_verdict(caption_blame_file("file", &diag, &blamed), &blamed);
}

static void sow(Arena *arena, SeedSink sink) {
    static const char RULES[] = "[unit a]\nhealth = 1\nradius = 1\n";
    static const char LEVEL[] = "MYRIAD_LEVEL 1\nsize 2 2\n";
    const Caption caption = {"Title", "Game", .player = 1, SIM_REVISION};
    const Bytes filling = bytes_of_text("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
    Kit *kit = ARENA_NEW(arena, Kit);
    Diag diag = {0};
    REQUIRE_SOUND(rules_parse(arena, &(TextFile){"a.ini", RULES, strlen(RULES)}, 1, &kit->rules, &diag) &&
                      level_parse(arena, "level", LEVEL, strlen(LEVEL), &kit->level, &diag),
                  &diag);
    seed_sow_kind(arena, sink, SAVED_GAME, saved_game_pack(&(SavedGame){caption, *kit, .match = filling}, arena));

    ByteWriter writer = {.arena = arena};
    caption_write(&caption, &REPLAY_FORMAT, &writer);
    for (RecordKind kind = RECORD_KIT; kind <= RECORD_END; kind++)
        record_write(kind, kind >= RECORD_TURNS, filling, &writer);
    seed_sow_kind(arena, sink, REPLAY, bytes_of_writer(&writer));

    writer.size = 0;
    kit_write(&kit->rules, &kit->level, &writer);
    seed_sow_kind(arena, sink, KIT, bytes_of_writer(&writer));
    seed_sow_kind(arena, sink, CRATE,
                  crate_seal(arena, (CrateFiles){&(CrateFile){"a/b", filling}, 1}, &CRATE_FORMAT, false));
    seed_sow_kind(arena, sink, SOUND, sound_bake(arena, &(Sound){(const float[]){0, 0.5F}, 2, 8000}));
    const ClientState state = {
        .pace.speed_percent = 100, .selected = &(UnitId){1}, 1, .members = &(Membership){1, 1}, 1};
    seed_sow_kind(arena, sink, CLIENT_STATE, client_state_encode(&state, arena));
}

const FuzzTarget FUZZ_ENVELOPES = {"envelopes", take, .sow = sow};
