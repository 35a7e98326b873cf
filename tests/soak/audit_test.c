/* A soak proves nothing unless its audit can fail. */
#include "sim/economy.h"
#include "sim/units.h"
#include "soak/audit.h"
#include "support/texts.h"

static const char *audit_after(void **state, void (*meddle)(World *world), int32_t ticks) {
    Scene *scene = economy_open(state, 30, 30, "");
    scene_wall(scene, 20, 0, 22, 10);
    scene_send(scene, scene_one(scene, 1, "walker", (Spot){5, 5}), COMMAND_PATROL, (Spot){15, 5});
    scene_tick(scene);
    Audit audit = audit_begin(scene->world);
    const char *error = NULL;
    for (int32_t tick = 0; !error && tick < ticks; tick++) {
        world_tick(scene->world, &(Turn){0});
        if (meddle) meddle(scene->world);
        error = audit_tick(&audit);
    }
    error = arena_format(&scene->arena, "%s", error ? error : "sound");
    audit_end(&audit);
    return error;
}

static void forge(World *world) {
    world->economies[1].stock[0]++;
}

static void wall_in(World *world) {
    EDIT(world, x, 0) = 21 * FIXED_ONE;
}

static void lame(World *world) {
    EDIT(world, move_group, 0) = 0;
}

static void the_audit_finds_forgery_illegal_ground_and_a_stuck_order(void **state) {
    assert_string_equal(audit_after(state, NULL, 2 * AUDIT_PATIENCE_TICKS), "sound");
    assert_contains(audit_after(state, forge, 1), "came from nowhere");
    assert_contains(audit_after(state, wall_in, 1), "illegal ground");
    assert_contains(audit_after(state, lame, 2 * AUDIT_PATIENCE_TICKS), "is stuck");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCENE_TEST(the_audit_finds_forgery_illegal_ground_and_a_stuck_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
