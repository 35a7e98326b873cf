/* A few bytes that claim a great size are refused before memory is taken for it. */
#include "asset/baked_model.h"
#include "base/archive.h"
#include "fuzz/scene.h"
#include "os/file.h"
#include "save/compression.h"
#include "save/saved_game.h"
#include "support/scratch.h"
#include "support/texts.h"
#include "view/command_codec.h"

#include <string.h>
#include <unistd.h>

enum { LITTLE = 128 << 10 };

#define assert_refused_for_little(call)           \
    do {                                          \
        largest_allocation = 0;                   \
        assert_false(call);                       \
        assert_true(largest_allocation < LITTLE); \
    } while (0)

/* The first integer of a column. */
static void overwrite(Bytes file, const char *column, int32_t value) {
    enum { HEADER_SIZE = 24 };
    Bytes contents = archive_section((Bytes){file.at + HEADER_SIZE, file.size - HEADER_SIZE}, column);
    assert_true(contents.size >= sizeof value);
    memcpy((uint8_t *)contents.at, &value, sizeof value);
}

static void a_file_past_its_limit_is_not_read(void **state) {
    enum { LIMIT = 1 << 20 };
    Diag diag = {0};
    scratch_write("large", "");
    assert_int_equal(truncate("large", LIMIT + 1), 0);
    assert_refused_for_little(file_read(*state, "large", LIMIT, &(FileContents){0}, &diag));
    assert_error(&diag, "large", "larger than the limit");
}

static void a_frame_cannot_claim_more_than_its_length_could_hold(void **state) {
    /* zstd's mark, flags for a size of 32 bits, 64 MiB, and an empty last block. */
    static const uint8_t FRAME[] = {0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 4, 1, 0, 0};
    Bytes plain;
    assert_refused_for_little(decompress(*state, (Bytes){FRAME, sizeof FRAME}, STORED_MAX_BYTES, &plain));

    enum { ZEROS = 8 << 20 };
    ByteWriter packed = {.arena = *state};
    compress_put(&packed, (Bytes){ARENA_ARRAY(*state, uint8_t, ZEROS), ZEROS});
    assert_true(decompress(*state, bytes_of_writer(&packed), ZEROS, &plain));
    assert_refused_for_little(decompress(*state, bytes_of_writer(&packed), ZEROS - 1, &plain));
}

static void a_model_cannot_claim_vertices_that_it_lacks(void **state) {
    Bytes baked = model_bake(*state, model_placeholder(*state, false));
    overwrite(baked, "model.vertex_count.0", 3 * MODEL_MAX_TRIANGLES);
    assert_refused_for_little(model_unbake(*state, baked, "model", (BakedTextures){0}, &(Diag){0}));
}

static void a_snapshot_cannot_claim_slots_that_it_lacks(void **state) {
    const Scene *scene = scene_get();
    Bytes snapshot = scene->moments[0].snapshot;
    snapshot.at = memcpy(ARENA_RAW_ARRAY(*state, uint8_t, snapshot.size), snapshot.at, snapshot.size);
    overwrite(snapshot, "capacity", MAX_UNITS / 2);
    assert_refused_for_little(world_restore(&scene->world, snapshot.at, snapshot.size, &(Diag){0}));
}

static void a_command_cannot_claim_units_that_it_lacks_or_more_than_a_match_has(void **state) {
    UnitId *units = ARENA_ARRAY(*state, UnitId, MAX_UNITS + 1);
    for (int32_t i = 0; i <= MAX_UNITS; i++) units[i] = i + 1;
    ByteWriter most = {.arena = *state};
    ByteWriter over = {.arena = *state};
    turn_encode((Turn){&(Command){COMMAND_SPAWN, .units = units, .unit_count = MAX_UNITS}, 1}, &most);
    turn_encode((Turn){&(Command){COMMAND_SPAWN, .units = units, .unit_count = MAX_UNITS + 1}, 1}, &over);
    Turn turn;
    assert_true(turn_decode(&(Bytes){most.bytes, most.size}, *state, TURN_MAX_UNITS, &turn));
    assert_refused_for_little(turn_decode(&(Bytes){most.bytes, most.size - 1}, *state, TURN_MAX_UNITS, &turn));
    assert_refused_for_little(turn_decode(&(Bytes){over.bytes, over.size}, *state, TURN_MAX_UNITS, &turn));
}

static void a_level_cannot_ask_for_more_than_the_limits(void **state) {
    static const char *const TEXTS[] = {"MYRIAD_LEVEL 1\nsize 2048 2049\n",
                                        "MYRIAD_LEVEL 1\nsize 9 9\nspawn 1 a 1 1 1048576 1048576\n"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_refused_for_little(level_parse(*state, "level", TEXTS[i], strlen(TEXTS[i]), &(Level){0}, &(Diag){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_past_its_limit_is_not_read),
        SCRATCH_TEST(a_frame_cannot_claim_more_than_its_length_could_hold),
        SCRATCH_TEST(a_model_cannot_claim_vertices_that_it_lacks),
        SCRATCH_TEST(a_snapshot_cannot_claim_slots_that_it_lacks),
        SCRATCH_TEST(a_command_cannot_claim_units_that_it_lacks_or_more_than_a_match_has),
        SCRATCH_TEST(a_level_cannot_ask_for_more_than_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
