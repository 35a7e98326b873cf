/* The edges of the general rules. The recipes under examples/ show each mechanic at its plainest. */
#include "sim/economy.h"

static const char RULES[] =
    "[unit thorn]\nhealth = 1000000\nabilities = thorns, prick\n"
    "[ability thorns]\ntrigger = hurt\ndo = damage 1\n"
    "[ability prick]\nrange = 9\ntargets = enemy\ndo = damage 1\n"
    "[unit adept]\nhealth = 100\nspeed = 3\nsight = 12\nweapon = dart\nabilities = fade, omen, molt\ncost = 100 ore\n"
    "made_by = hall\n"
    "[unit elder]\ninherits = adept\nhealth = 400\nradius = 1.1\n"
    "[weapon dart]\ndamage = 5\nrange = 6\nprojectile_speed = 4\nbonus = 2\nbonus_against = all\n"
    "[ability fade]\ntrigger = toggle\napplies = faded\n[modifier faded]\nflags = cloaked\n"
    "[ability omen]\nrange = 20\ndo = after 2: area 1 enemy: damage 7\n"
    "[ability molt]\ndo = morph into elder\n"
    "[modifier numb]\nlasts = 6\nflags = stunned\n"
    "[unit cart]\nhealth = 50\nspeed = 3\ncapacity = 2\n"
    "[unit fort]\nhealth = 5000\nfootprint = 6\nsight = 20\ncapacity = 1\ncargo_fires = yes\n"
    "[upgrade thrift]\naffects = adept\nprice = -50%\nbatch = +2\n";

static Group by_mission(Group group) {
    group.player = MISSION_ISSUER;
    return group;
}

static int32_t modifier_named(const Scene *scene, const char *name) {
    return name_list_find(NAMES_OF(scene->rules.modifiers, scene->rules.modifier_count),
                          &(Suggestion){.word = span_of(name)});
}

static void lists_that_start_each_other_are_cut_short_and_reported(void **state) {
    Scene *scene = economy_open(state, 20, 20, RULES);
    Group own = scene_one(scene, 1, "thorn", (Spot){5, 5});
    Group other = scene_one(scene, 2, "thorn", (Spot){8, 5});
    Command prick = scene_cast(scene, "prick", (Spot){0, 0});
    prick.target = other.ids[0];
    assert_int_equal(scene_try(scene, own, prick), REFUSAL_RUNAWAY);
    assert_string_equal(scene->rules.abilities[scene->refused.lacking].name, "thorns");
    assert_int_equal(2000000 - scene_health(scene, own.ids[0]) - scene_health(scene, other.ids[0]), 16);
}

static void a_stunned_unit_keeps_its_order(void **state) {
    Scene *scene = economy_open(state, 40, 20, RULES);
    Group adept = scene_one(scene, 1, "adept", (Spot){5, 5});
    scene_send(scene, adept, COMMAND_MOVE, (Spot){12, 5});
    scene_run(scene, 1);
    scene_command(scene, by_mission(adept), (Command){COMMAND_MODIFY, .modifier = modifier_named(scene, "numb")});
    scene_tick(scene);
    Spot stood = scene_spot(scene, adept.ids[0]);
    scene_run(scene, 5.8);
    assert_between(scene_distance(scene, adept.ids[0], stood), 0, 0);
    scene_run_until_idle(scene, adept, 4);
    assert_between(scene_distance(scene, adept.ids[0], (Spot){12, 5}), 0, 0.1);
}

static void fog_hides_the_cloaked_with_their_shots_and_events(void **state) {
    Scene *scene = economy_open(state, 30, 20, RULES);
    Group adept = scene_one(scene, 1, "adept", (Spot){5, 5});
    Group victim = scene_one(scene, 2, "cart", (Spot){10, 5});
    scene_command(scene, adept, scene_cast(scene, "fade", (Spot){0, 0}));
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        View view = scene_view_of(scene, 2);
        assert_true(!view_has(&view, adept.ids[0]) && !view.projectile_count);
        for (int32_t i = 0; i < view.event_count; i++) assert_int_equal(view.events[i].player, 2);
    }
    assert_int_equal(scene_health(scene, victim.ids[0]), 50 - 2 * 7);
}

static void a_morph_keeps_the_id_the_orders_and_the_share_of_health(void **state) {
    Scene *scene = economy_open(state, 40, 30, RULES);
    Group adept = scene_one(scene, 1, "adept", (Spot){5, 5});
    scene_send(scene, adept, COMMAND_MOVE, (Spot){20, 5});
    scene_command(scene, adept, (Command){COMMAND_MOVE, .append = true, .goal = point_of((Spot){20, 20})});
    scene_command(scene, by_mission(adept), (Command){COMMAND_SET_HEALTH, .health = 25});
    scene_run(scene, 1);
    assert_obeyed(scene, adept, scene_cast(scene, "molt", (Spot){0, 0}));
    assert_int_equal(scene_all(scene, 1, "elder").ids[0], adept.ids[0]);
    assert_int_equal(scene_health(scene, adept.ids[0]), 100);
    scene_run_until_idle(scene, adept, 15);
    assert_between(scene_distance(scene, adept.ids[0], (Spot){20, 20}), 0, 0.6);
}

static void a_passenger_goes_on_to_its_next_order_when_its_carrier_dies(void **state) {
    Scene *scene = economy_open(state, 40, 30, RULES);
    Group adepts = scene_spawn(scene, 1, "adept", (Spot){5, 5}, 3, 1);
    Group cart = scene_one(scene, 1, "cart", (Spot){6, 10});
    scene_command(scene, adepts, command_on(COMMAND_ENTER, cart));
    scene_command(scene, adepts, (Command){COMMAND_MOVE, .append = true, .goal = point_of((Spot){30, 25})});
    scene_run(scene, 3);
    assert_true(scene_detail(scene, cart.ids[0])->cargo == 2 && scene->refused.refusal == REFUSAL_NO_ROOM);
    scene_send(scene, cart, COMMAND_MOVE, (Spot){30, 5});
    scene_run_until_idle(scene, cart, 15);
    scene_run_beside_a_copy(scene, 0.5);
    scene_command(scene, cart, (Command){.kind = COMMAND_DEMOLISH});
    scene_run_until_idle(scene, adepts, 15);
    for (int i = 0; i < adepts.count; i++) assert_between(scene_distance(scene, adepts.ids[i], (Spot){30, 25}), 0, 2);
}

static void a_garrison_answers_an_equal_range_at_the_corner(void **state) {
    Scene *scene = economy_open(state, 40, 40, RULES);
    Group fort = scene_one(scene, 1, "fort", (Spot){10, 10});
    scene_command(scene, scene_one(scene, 1, "adept", (Spot){5, 10}), command_on(COMMAND_ENTER, fort));
    scene_run(scene, 1);
    Group raider = scene_one(scene, 2, "adept", (Spot){20, 20});
    scene_run(scene, 1);
    scene_command(scene, raider, command_on(COMMAND_ATTACK, fort));
    scene_run(scene, 5);
    assert_true(scene_health(scene, fort.ids[0]) < 5000);
    assert_in_range(scene_health(scene, raider.ids[0]), 1, 99);
}

static void a_delayed_list_outlives_its_caster_and_a_save(void **state) {
    Scene *scene = economy_open(state, 40, 20, RULES);
    Group adept = scene_one(scene, 1, "adept", (Spot){2, 5});
    Group victim = scene_one(scene, 2, "cart", (Spot){20, 5});
    scene_one(scene, 1, "cart", (Spot){2, 18});
    assert_obeyed(scene, adept, scene_cast(scene, "omen", (Spot){20, 5}));
    scene_command(scene, adept, (Command){.kind = COMMAND_DEMOLISH});
    scene_run(scene, 1.9);
    assert_int_equal(scene_health(scene, victim.ids[0]), 50);
    scene_run_beside_a_copy(scene, 0.2);
    assert_int_equal(scene_health(scene, victim.ids[0]), 43);
}

static void an_upgrade_settles_a_queue_at_the_new_price_and_batch(void **state) {
    Scene *scene = economy_open(state, 40, 30, RULES);
    Group hall = scene_one(scene, 1, "hall", (Spot){10, 10});
    assert_obeyed(scene, hall, scene_make(scene, "adept", 2));
    Command research = {COMMAND_RESEARCH, .product = scene_product(scene, "thrift"), .owner = 1};
    assert_obeyed(scene, by_mission((Group){0}), research);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 100);
    assert_obeyed(scene, hall, (Command){COMMAND_CANCEL, .queue_index = LAST_IN_QUEUE});
    scene_run(scene, 2);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 50);
    assert_int_equal(scene_all(scene, 1, "adept").count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(lists_that_start_each_other_are_cut_short_and_reported),
        SCENE_TEST(a_stunned_unit_keeps_its_order),
        SCENE_TEST(fog_hides_the_cloaked_with_their_shots_and_events),
        SCENE_TEST(a_morph_keeps_the_id_the_orders_and_the_share_of_health),
        SCENE_TEST(a_passenger_goes_on_to_its_next_order_when_its_carrier_dies),
        SCENE_TEST(a_garrison_answers_an_equal_range_at_the_corner),
        SCENE_TEST(a_delayed_list_outlives_its_caster_and_a_save),
        SCENE_TEST(an_upgrade_settles_a_queue_at_the_new_price_and_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
