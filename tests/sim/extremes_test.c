/* The sim's arithmetic at the largest numbers that rules and maps allow. */
#include "sim/economy.h"

#include "os/system.h"
#include "sim/economy/economy.h"

static const char RULES[] = "[unit keep]\nhealth = 1000000\nfootprint = 6\nsight = 24\n"
                            "[unit fort]\ninherits = keep\nweapon = long-gun\n"
                            "[unit sniper]\nhealth = 100\nradius = 2\nsight = 24\nweapon = long-gun\n"
                            "[weapon long-gun]\ndamage = 1\nrange = 24\n"
                            "[unit titan]\ninherits = trooper\nweapon = doom\n"
                            "[unit ogre]\ninherits = trooper\nweapon = maul\n"
                            "[weapon doom]\ndamage = 1000000\nbonus = 1000000\nbonus_against = ground\nrange = 5\n"
                            "[weapon maul]\ndamage = 1000000\nrange = 5\n"
                            "[modifier mighty]\nlasts = 9\ndamage = +1000%\n"
                            "[upgrade rust]\narmour = -1000000\n"
                            "[unit granary]\ninherits = farm\ngives_supply = 1000000\n"
                            "[unit glutton]\ninherits = walker\nsupply = 1000000\n";

static void reveal(Scene *scene, int player) {
    scene_command(scene, (Group){.player = MISSION_ISSUER}, (Command){COMMAND_REVEAL, .owner = player, .on = true});
    scene_run(scene, 0.5);
}

static void the_longest_range_between_the_largest_buildings_ends_at_24_tiles(void **state) {
    for (int gap = 23; gap < 90; gap += gap < 26 ? 1 : 30) {
        Scene *scene = economy_open(state, 110, 12, RULES);
        Group fort = scene_one(scene, 1, "fort", (Spot){5, 5});
        Group keep = scene_one(scene, 2, "keep", (Spot){5 + 6 + gap, 5});
        reveal(scene, 1);
        scene_command(scene, fort, command_on(COMMAND_ATTACK, keep));
        scene_run(scene, 2);
        assert_int_equal(scene_health(scene, keep.ids[0]) < 1000000, gap <= 24);
    }
}

static void the_nearest_enemy_is_chosen_at_the_far_end_of_the_longest_range(void **state) {
    Scene *scene = economy_open(state, 70, 12, RULES);
    Group sniper = scene_one(scene, 1, "sniper", (Spot){35, 5});
    scene_one(scene, 2, "post", (Spot){35 + 23.9, 5});
    Group nearer = scene_one(scene, 2, "post", (Spot){35 - 23.4, 5});
    reveal(scene, 1);
    scene_run(scene, 1);
    assert_int_equal(scene_target(scene, sniper.ids[0]), nearer.ids[0]);
}

/* The hits are of 34 and 13 million, on either side of 2^25. */
static void the_heaviest_hit_gets_the_credit_however_heavy_it_is(void **state) {
    const char *rules = RULES;
    Arena arena = {0};
    for (int i = 1; i < 12; i++) rules = arena_format(&arena, "%s[upgrade rust%d]\ninherits = rust\n", rules, i);
    Scene *scene = economy_open(state, 30, 12, rules);
    scene->desc.teams[2] = 1;
    Group titan = scene_one(scene, 1, "titan", (Spot){10, 5});
    Group ogre = scene_one(scene, 2, "ogre", (Spot){18, 5});
    Group victim = scene_one(scene, 3, "post", (Spot){14, 5});
    scene->world->economies[3].researched[0] = (1U << scene->rules.upgrade_count) - 1;
    player_apply_upgrades(scene->world, 3);
    int32_t mighty = scene->rules.modifier_count - 1;
    scene_command(scene, (Group){titan.ids, 1, MISSION_ISSUER}, (Command){COMMAND_MODIFY, .modifier = mighty});
    scene_command(scene, titan, command_on(COMMAND_ATTACK, victim));
    scene_command(scene, ogre, command_on(COMMAND_ATTACK, victim));
    scene_run(scene, 0.5);
    assert_int_equal(scene_standing(scene, 1)->destroyed, 1);
    arena_free(&arena);
}

/* Neighbours compare their slots, which here lie further apart than 16 bits can say. */
static void a_line_across_the_widest_map_forms_alike_in_scalar_and_simd(void **state) {
    if (!system_has_simd()) skip();
    uint64_t checksums[2];
    for (int simd = 0; simd < 2; simd++) {
        Scene *scene = scene_open(state, MAX_MAP_SIDE, 40);
        scene->desc.machine.kernels = simd ? kernels_simd() : kernels_scalar();
        Group crowd = scene_spawn(scene, 1, "walker", (Spot){5, 5}, 1, 1);
        for (int i = 0; i < 5; i++)
            crowd = scene_join(scene, crowd, scene_spawn(scene, 1, "walker", (Spot){5, 5}, 1, 1));
        scene_command(scene, crowd,
                      (Command){COMMAND_MOVE, .goal = point_of((Spot){20, 30}), .in_line = true,
                                .line_end = point_of((Spot){MAX_MAP_SIDE - 2, 30})});
        scene_run(scene, 2);
        checksums[simd] = world_checksum(scene->world);
    }
    assert_int_equal(checksums[0], checksums[1]);
}

static void the_most_supply_counts_in_full_in_a_world_of_any_capacity(void **state) {
    Scene *scene = economy_open(state, 80, 80, RULES);
    scene->desc.capacity[1] = 65536;
    scene_one(scene, 1, "granary", (Spot){2, 2});
    scene_one(scene, 1, "glutton", (Spot){6, 2});
    scene_run(scene, 0);
    assert_int_equal(economy_supply_limit(scene_standing(scene, 1), &scene->rules), 1000000);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 1000000);

    scene = economy_open(state, 80, 80, RULES);
    scene->desc.capacity[1] = 4096;
    scene_one(scene, 1, "glutton", (Spot){2, 2});
    Group more = scene_spawn(scene, 1, "glutton", (Spot){5, 5}, 50, 50);
    scene_run(scene, 0);
    assert_true(scene_standing(scene, 1)->supply_used >= 1000000000);
    scene_command(scene, (Group){more.ids, more.count, MISSION_ISSUER}, (Command){.kind = COMMAND_REMOVE});
    scene_tick(scene);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 1000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_longest_range_between_the_largest_buildings_ends_at_24_tiles),
        SCENE_TEST(the_nearest_enemy_is_chosen_at_the_far_end_of_the_longest_range),
        SCENE_TEST(the_heaviest_hit_gets_the_credit_however_heavy_it_is),
        SCENE_TEST(a_line_across_the_widest_map_forms_alike_in_scalar_and_simd),
        SCENE_TEST(the_most_supply_counts_in_full_in_a_world_of_any_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
