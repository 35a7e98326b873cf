/* The GPU's kernels against the CPU's, tick by tick, under Vulkan's validation. */
#include "base/random.h"
#include "compute/compute.h"
#include "gpu/computer.h"
#include "match/bench_scene.h"
#include "match/state.h"
#include "project/game.h"
#include "sim/accelerator.h"
#include "sim/melee.h"
#include "sim/random_game.h"
#include "sim/state.h"

#include <stdlib.h>
#include <string.h>

static Compute *compute;

static int open_device(void **state) {
    (void)state;
    Diag diag = {0};
    compute = compute_create(&(ComputeDesc){stderr, .validate = true}, &diag);
    if (!compute) fail_msg("%s", diag.text);
    return 0;
}

/* The order of the rows is in no checksum, but the computer's players see it. */
static void assert_alike(const World *cpu, const World *gpu) {
    if (world_checksum(cpu) != world_checksum(gpu))
        fail_msg("at tick %d:\n%s", world_ticks(cpu), worlds_compare(cpu, gpu));
    assert_memory_equal(cpu->units.id, gpu->units.id, (size_t)cpu->units.row_count * sizeof(int32_t));
}

static World *copy_on(Scene *scene, const Accelerator *accelerator) {
    size_t size;
    WorldDesc desc = scene->desc;
    desc.machine.accelerator = accelerator;
    const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
    World *copy = world_restore(&desc, bytes, size, &(Diag){0});
    assert_non_null(copy);
    return copy;
}

static void melee_beside(Scene *scene, World *twin, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        melee_tick(scene->world);
        melee_tick(twin);
        assert_alike(scene->world, twin);
    }
}

static void melees_with_an_economy_agree_from_the_start_and_from_a_snapshot(void **state) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Scene *scene = melee_open(state, seed);
        for (int round = 0; round < 2; round++) {
            World *twin = copy_on(scene, compute_accelerator(compute));
            melee_beside(scene, twin, 200);
            assert_string_equal(world_kernel_name(twin), "gpu");
            world_destroy(twin);
        }
    }
}

static void random_rules_agree(void **state) {
    Scene *scene = *state;
    int played = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        RandomGame game;
        World *world = random_game_open(&game, &scene->arena, seed);
        if (!world) continue;
        size_t size;
        const uint8_t *bytes = world_snapshot(world, &scene->arena, &size);
        game.desc.machine.accelerator = compute_accelerator(compute);
        World *twin = world_restore(&game.desc, bytes, size, &(Diag){0});
        for (int tick = 0; tick < 100; tick++) {
            random_game_tick(world);
            random_game_tick(twin);
            assert_alike(world, twin);
        }
        played += !strcmp(world_kernel_name(twin), "gpu");
        world_destroy(twin);
        world_destroy(world);
    }
    assert_true(played >= 4);
}

static void movement_classes_and_their_speeds_agree(void **state) {
    Scene *scene = economy_open(state, 60, 40,
                                "[movement hover]\ninherits = ground\ndeep_water = 60%\ndirt = 170%\n"
                                "[unit frog]\ninherits = walker\nmovement = hover\n"
                                "[unit toad]\ninherits = hauler\nmovement = hover\n");
    grid_fill(&scene->terrain.material, (TileBox){12, 0, 16, 40}, MATERIAL_DIRT);
    grid_fill(&scene->terrain.material, (TileBox){16, 0, 22, 40}, MATERIAL_WATER);
    scene_wall(scene, 16, 0, 24, 30);
    Group all = scene_join(scene, scene_spawn(scene, 1, "frog", (Spot){4, 4}, 8, 8),
                           scene_spawn(scene, 1, "toad", (Spot){4, 16}, 4, 4));
    scene_send(scene, scene_join(scene, all, scene_spawn(scene, 1, "walker", (Spot){4, 28}, 6, 6)), COMMAND_MOVE,
               (Spot){50, 20});
    scene_tick(scene);
    World *twin = copy_on(scene, compute_accelerator(compute));
    for (int tick = 0; tick < 240; tick++) {
        world_tick(scene->world, &(Turn){0});
        world_tick(twin, &(Turn){0});
        assert_alike(scene->world, twin);
    }
    assert_string_equal(world_kernel_name(twin), "gpu");
    world_destroy(twin);
}

static void friends_and_enemies_at_a_gate_agree(void **state) {
    Scene *scene = economy_open(state, 40, 12, "[unit gate]\nhealth = 10000\nfootprint = 2\ngate = yes\n");
    for (int32_t z = 1; z < 12; z += 2) scene_one(scene, z < 6 ? 1 : 2, "gate", (Spot){20, z});
    for (int player = 1; player <= 3; player++) {
        Group all = scene_join(scene, scene_spawn(scene, player, "walker", (Spot){5 * player - 2, 1}, 4, 6),
                               scene_spawn(scene, player, "hauler", (Spot){5 * player - 2, 8}, 2, 2));
        scene_send(scene, all, COMMAND_MOVE, (Spot){32, 6});
    }
    scene_tick(scene);
    World *twin = copy_on(scene, compute_accelerator(compute));
    for (int tick = 0; tick < 240; tick++) {
        world_tick(scene->world, &(Turn){0});
        world_tick(twin, &(Turn){0});
        assert_alike(scene->world, twin);
    }
    assert_string_equal(world_kernel_name(twin), "gpu");
    world_destroy(twin);
}

static void a_pile_of_enemies_on_one_point_agrees(void **state) {
    Scene *scene = economy_open(state, 60, 60, ABILITY_RULES);
    for (int i = 0; i < 600; i++) scene_spawn(scene, 1 + i % 2, i % 5 ? "trooper" : "brawler", (Spot){30, 30}, 1, 1);
    scene_run(scene, 0);
    World *twin = copy_on(scene, compute_accelerator(compute));
    for (int tick = 0; tick < 120; tick++) {
        world_tick(scene->world, &(Turn){0});
        world_tick(twin, &(Turn){0});
        assert_alike(scene->world, twin);
    }
    assert_string_equal(world_kernel_name(twin), "gpu");
    assert_in_range(twin->units.row_count, 1, 550);
    world_destroy(twin);
}

/* Until `ticks` or a winner. Returns the CPU's match. */
static Match *play_on_both(MatchDesc desc, int32_t ticks) {
    Match *cpu = match_create(&desc, &(Diag){0});
    desc.machine.accelerator = compute_accelerator(compute);
    Match *gpu = match_create(&desc, &(Diag){0});
    assert_true(cpu && gpu);
    while (match_ticks(cpu) < ticks && world_winner(cpu->world) == WORLD_UNDECIDED) {
        match_step(cpu);
        match_step(gpu);
        assert_alike(cpu->world, gpu->world);
    }
    assert_string_equal(match_kernel_name(gpu), "gpu");
    match_destroy(gpu);
    return cpu;
}

static void a_battle_agrees(void **state) {
    enum { UNITS = 3000 };
    Scene *scene = scene_open(state, 1, 1);
    Rules rules;
    Level level;
    assert_true(
        bench_scene_make(&scene->arena, &(BenchSceneDesc){.units = UNITS, .seed = 5}, &rules, &level, &(Diag){0}));
    ComputeTraffic before = compute_traffic(compute);
    Match *match = play_on_both((MatchDesc){&level, &rules, .seed = 5}, 300);
    ComputeTraffic after = compute_traffic(compute);
    assert_int_equal(after.waits - before.waits, 2 * 300);
    assert_in_range((after.bytes_read_back - before.bytes_read_back) / 300 / UNITS, 20, 38);
    assert_in_range(match_alive(match), 1, UNITS - 30);
    match_destroy(match);
}

/* Its opening; or with MYRIAD_WHOLE_MATCH set, all of it, which takes minutes in software. */
static void a_match_of_the_computer_agrees(void **state) {
    Scene *scene = scene_open(state, 1, 1);
    bool whole = getenv("MYRIAD_WHOLE_MATCH");
    Rules rules;
    Level level;
    assert_true(game_load_rules(&scene->arena, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, &rules, &(Diag){0}));
    assert_true(game_load_level(&scene->arena, MYRIAD_SOURCE_DIR "/game/levels/duel.level", &level, &(Diag){0}));
    MatchDesc desc = {&level, &rules, 3,
                      .seats = {[1].controller = CONTROLLER_HARD, [2].controller = CONTROLLER_NORMAL}};
    Match *match = play_on_both(desc, (whole ? 3600 : 20) * TICKS_PER_SECOND);
    print_message("%d ticks agreed\n", match_ticks(match));
    assert_true(match_economy(match, 1)->made && (!whole || world_winner(match->world) > 0));
    match_destroy(match);
}

/* What Vulkan allows a lost device to leave in mapped memory, and to say of its work. */
typedef enum Loss { LOSS_REPORTED, LOSS_NOISE, LOSS_ZEROS, LOSS_ONE_BIT, LOSS_NOTHING_RUN, LOSS_KINDS } Loss;

static struct {
    Loss loss;
    int stages_left; /* until the loss, or 0 for none */
    int32_t mapped_words;
    TickStage stage;
    unsigned stages_lost; /* a bit for each TickStage */
} mock;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(gpu_workspace_create) __real_gpu_workspace_create, __wrap_gpu_workspace_create;
__typeof__(gpu_workspace_run) __real_gpu_workspace_run, __wrap_gpu_workspace_run;

GpuWorkspace *__wrap_gpu_workspace_create(GpuComputer *computer, const int32_t words[GPU_STORE_COUNT], Diag *diag) {
    mock.mapped_words = words[GPU_SHARED];
    return __real_gpu_workspace_create(computer, words, diag);
}

bool __wrap_gpu_workspace_run(GpuWorkspace *workspace, const GpuStep *steps, int count, Diag *diag) {
    if (!mock.stages_left || --mock.stages_left) return __real_gpu_workspace_run(workspace, steps, count, diag);
    mock.stages_lost |= 1U << mock.stage;
    if (mock.loss == LOSS_NOTHING_RUN) return true;
    assert_true(__real_gpu_workspace_run(workspace, steps, count, diag));
    int32_t *mapped = gpu_workspace_words(workspace, GPU_SHARED);
    if (mock.loss == LOSS_ONE_BIT) {
        while (steps->kind != GPU_COPY || steps->to != GPU_SHARED) steps++;
        mapped[steps->first + steps->count / 2] ^= 1;
        return true;
    }
    for (int32_t i = 0; i < mock.mapped_words; i++)
        mapped[i] = mock.loss == LOSS_ZEROS ? 0 : (int32_t)random_hash((uint64_t)i);
    return mock.loss != LOSS_REPORTED || diag_error(diag, NOWHERE, "the device is lost");
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static bool run_and_request_stage(Attachment *attachment, UnitTable *units, TickStage stage, const Executor *executor) {
    mock.stage = stage;
    return compute_accelerator(compute)->run(attachment, units, stage, executor);
}

static void a_world_goes_on_alike_whenever_and_however_the_device_is_lost(void **state) {
    Scene *scene = melee_open(state, 3);
    for (int tick = 0; tick < 60; tick++) melee_tick(scene->world);
    Accelerator watched = *compute_accelerator(compute);
    watched.run = run_and_request_stage;
    for (mock.loss = 0; mock.loss < LOSS_KINDS; mock.loss++) {
        mock.stages_lost = 0;
        for (int stages = 1; stages <= 9; stages++) {
            mock.stages_left = stages;
            World *twin = copy_on(scene, &watched);
            melee_beside(scene, twin, 5);
            assert_string_not_equal(world_kernel_name(twin), "gpu");
            world_destroy(twin);
        }
        assert_int_equal(mock.stages_lost, (2 << STAGE_MOTION) - 1);
    }
}

static void validation_found_nothing(void **state) {
    (void)state;
    Diag diag = {0};
    if (!compute_destroy(compute, &diag)) fail_msg("%s", diag.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(melees_with_an_economy_agree_from_the_start_and_from_a_snapshot),
        SCENE_TEST(random_rules_agree),
        SCENE_TEST(movement_classes_and_their_speeds_agree),
        SCENE_TEST(friends_and_enemies_at_a_gate_agree),
        SCENE_TEST(a_pile_of_enemies_on_one_point_agrees),
        SCENE_TEST(a_battle_agrees),
        SCENE_TEST(a_match_of_the_computer_agrees),
        SCENE_TEST(a_world_goes_on_alike_whenever_and_however_the_device_is_lost),
        cmocka_unit_test(validation_found_nothing),
    };
    return cmocka_run_group_tests(tests, open_device, NULL);
}
