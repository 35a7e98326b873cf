/* Snapshots and saved matches. The first byte picks a moment of the scene and how it is loaded, and the rest edits it.
 * What loads is then played and viewed. */
#include "fuzz/edits.h"
#include "fuzz/scene.h"
#include "match/lockstep.h"
#include "match/serialize.h"

enum { UNDER_CHANGED_RULES = SCENE_MOMENTS, SCALAR = 2 * SCENE_MOMENTS, AT_LENGTH = 4 * SCENE_MOMENTS };

static int32_t ticks_for(uint8_t manner) {
    return manner & AT_LENGTH ? 32 : 6;
}

static bool take_snapshot(Arena *arena, Bytes input) {
    const Scene *scene = scene_get();
    uint8_t manner = input_byte(&input);
    WorldDesc desc = manner & UNDER_CHANGED_RULES ? scene->changed_world : scene->world;
    if (manner & SCALAR) desc.machine.kernels = NULL;
    Bytes snapshot = edits_apply(arena, scene->moments[manner % SCENE_MOMENTS].snapshot, input);
    Diag diag = {0};
    World *world = world_restore(&desc, snapshot.at, snapshot.size, &diag);
    if (!fuzz_verdict(world, &diag)) return false;
    scene_inspect_world(world, desc.terrain, desc.rules);
    for (int32_t tick = 0; tick < ticks_for(manner); tick++) world_tick(world, &(Turn){0});
    scene_inspect_world(world, desc.terrain, desc.rules);
    world_destroy(world);
    return true;
}

static bool take_save(Arena *arena, Bytes input) {
    const Scene *scene = scene_get();
    uint8_t manner = input_byte(&input);
    MatchDesc desc = manner & UNDER_CHANGED_RULES ? scene->changed : scene->desc;
    if (manner & SCALAR) desc.machine.kernels = NULL;
    Bytes save = edits_apply(arena, scene->moments[manner % SCENE_MOMENTS].save, input);
    Diag diag = {0};
    Match *match = match_restore(&desc, save.at, save.size, &diag);
    if (match && manner & AT_LENGTH) (void)match_save(match, arena, &save.size);
    return fuzz_verdict(scene_play_out(match, ticks_for(manner)), &diag);
}

static void sow(Arena *arena, SeedSink sink) {
    for (int manner = 0; manner < SCALAR; manner++) seed_sow_kind(arena, sink, manner, (Bytes){0});
    seed_sow_kind(arena, sink, SCALAR | AT_LENGTH | 2, (Bytes){0});
}

const FuzzTarget FUZZ_SNAPSHOT = {"snapshot", take_snapshot, .sow = sow, .record_size = EDIT_SIZE};
const FuzzTarget FUZZ_SAVE = {"save", take_save, .sow = sow, .record_size = EDIT_SIZE};
