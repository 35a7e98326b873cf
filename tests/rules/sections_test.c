#include "rules/sample.h"

enum { KEEP, MINE, WALKER, STEEL = FIRST_UPGRADE };
enum { WOOD, GOLD };
enum { HEAVY = 8, METAL = 16 };

static void assert_label(Label label, const char *title, const char *about) {
    assert_string_equal(label.title, title);
    assert_string_equal(label.about, about);
}

static void assert_products(Products products, int32_t count, const Product *items) {
    assert_int_equal(products.count, count);
    assert_memory_equal(products.items, items, (size_t)count * sizeof *items);
}

static void the_game_and_its_resources_are_read(void **state) {
    Rules rules = sample_parse(*state, SAMPLE_RULES);
    const GameRules *game = &rules.game;
    assert_label(game->label, "Siege", "Hold out.");
    assert_int_equal(game->start.count, 2);
    assert_true(game->start.items[0].type == KEEP && game->start.items[0].count == 1);
    assert_true(game->start.items[1].type == WALKER && game->start.items[1].count == 3);
    assert_true(game->supply_cap == 90 && game->unit_limit == 700);
    assert_true(condition_must_fit(game->vital, &rules.types[KEEP]) &&
                !condition_may_fit(game->vital, &rules.types[WALKER]));
    assert_true(game->goal[WOOD] == 0 && game->goal[GOLD] == 5000 && game->time_limit_ticks == 36000);

    assert_int_equal(rules.resource_count, 2);
    assert_label(rules.resources[WOOD].label, "Timber", "Burns.");
    assert_true(rules.resources[WOOD].start == 40 && rules.resources[WOOD].colour == 0x80a0ff);
    assert_string_equal(rules.resources[GOLD].name, "gold");
}

static void a_unit_is_read(void **state) {
    Rules rules = sample_parse(*state, SAMPLE_RULES);
    const UnitType *type = &rules.types[WALKER];
    assert_string_equal(type->name, "walker");
    assert_label(type->label, "Tall walker", "On legs.");
    assert_string_equal(type->model.path, "art/legs.glb");
    assert_true(type->health == 120 && type->armour == 2 && type->radius == 768 && type->flies);
    assert_true(type->speed == 2560 && type->sight == 3 && type->leash == 4608);
    assert_int_equal(*type->tags.bits, 1 << TAG_AIR | HEAVY | METAL);
    assert_int_equal(type->ability_count, 2);
    assert_string_equal(type->abilities[0]->name, "hatch");
    assert_string_equal(type->abilities[1]->name, "burst");
    assert_true(type->price.cost[WOOD] == 50 && type->price.cost[GOLD] == 25 && type->price.ticks == 180);
    assert_products(type->price.prerequisites, 2, (Product[]){KEEP, STEEL});
    assert_products(type->builds, 2, (Product[]){KEEP, MINE});
    assert_true(type->supply_used == 4 && type->repair_per_second == 9 && type->gathers == 1 << GOLD);
}

static void a_building_and_a_deposit_are_read(void **state) {
    Rules rules = sample_parse(*state, SAMPLE_RULES);
    const UnitType *keep = &rules.types[KEEP];
    assert_true(keep->footprint == 4 && keep->radius == rules_footprint_radius(4) && !type_is_deposit(keep));
    assert_true(*keep->tags.bits == (1 << TAG_GROUND | 1 << TAG_BUILDING) && keep->supply_given == 30 &&
                keep->accepts == 3);
    assert_products(keep->makes, 2, (Product[]){WALKER, STEEL});
    const UnitType *mine = &rules.types[MINE];
    assert_true(mine->deposit.amount == 1500 && mine->deposit.resource == GOLD);
    assert_true(mine->deposit.load == 8 && mine->deposit.ticks == 60 && mine->deposit.crew == 3);
}

static void a_weapon_is_read(void **state) {
    Rules rules = sample_parse(*state, SAMPLE_RULES);
    const Weapon *weapon = rules.types[WALKER].weapon;
    assert_string_equal(weapon->name, "mortar");
    assert_string_equal(weapon->sound.path, "sounds/thud.ogg");
    assert_true(weapon->range == 20480 && weapon->reload_ticks == 75);
    assert_true(weapon->projectile_speed == 14336 && weapon->splash == 1280);
    assert_ptr_equal(weapon->applies, rules.modifiers);
    assert_true(weapon->damage == 30 && weapon_damage_to(weapon, &rules.types[KEEP]) == 37);
    assert_true(weapon_can_hit(weapon, &rules.types[KEEP]));
    assert_false(weapon_can_hit(weapon, &rules.types[WALKER]) || weapon_can_hit(weapon, &rules.types[MINE]));
}

static void abilities_modifiers_and_upgrades_are_read(void **state) {
    Rules rules = sample_parse(*state, SAMPLE_RULES);
    assert_true(rules.ability_count == 2 && rules.modifier_count == 1 && rules.upgrade_count == 1);
    assert_int_equal(rules.abilities[0].trigger, TRIGGER_DEATH);
    const Ability *hatch = &rules.abilities[1];
    assert_label(hatch->label, "Lay eggs", "Two more.");
    assert_true(hatch->price.cost[GOLD] == 10 && hatch->price.ticks == 600);
    assert_products(hatch->price.prerequisites, 1, (Product[]){STEEL});
    assert_true(hatch->range == 6144 && hatch->area == 1536 && hatch->whom == WHOM_ENEMIES &&
                *hatch->affects->must == 1 << WALKER);
    assert_true(hatch->heal == 11 && hatch->damage == 12 && hatch->applies == rules.modifiers);
    assert_true(hatch->spawn_type == WALKER && hatch->spawn_count == 2);

    assert_label(rules.modifiers->label, "Stunned", "Slow.");
    assert_true(rules.modifiers->ticks == 90 && rules.modifiers->health_per_second == -2);
    assert_memory_equal(
        &rules.modifiers->boost,
        (&(Boost){
            {[STAT_DAMAGE] = {0, -10}, [STAT_FIRE_RATE] = {0, 20}, [STAT_SPEED] = {0, -50}, [STAT_ARMOUR] = {-1, 0}}}),
        sizeof(Boost));

    const Upgrade *steel = rules.upgrades;
    assert_label(steel->label, "Hard steel", "Better.");
    assert_true(steel->price.cost[WOOD] == 200 && steel->price.ticks == 1200 && *steel->affects->must == 1 << WALKER);
    assert_products(steel->price.prerequisites, 1, (Product[]){KEEP});
    assert_memory_equal(&steel->boost,
                        (&(Boost){{[STAT_DAMAGE] = {0, 15},
                                   [STAT_FIRE_RATE] = {0, 5},
                                   [STAT_SPEED] = {0, 25},
                                   [STAT_ARMOUR] = {3, 0},
                                   [STAT_RANGE] = {512, 0}}}),
                        sizeof(Boost));
}

static void keys_that_are_left_out_take_their_defaults(void **state) {
    Rules rules = sample_parse(*state, UNIT "[unit big_bad-wolf]\nhealth = 1\nweapon = w\n" WEAPON
                                            "[ability x]\n[upgrade u]\n[resource r]\n");
    const UnitType *bare = &rules.types[0];
    assert_true(bare->radius == 384 && bare->speed == 0 && bare->sight == 8 && bare->leash == 8192 && !bare->armour);
    assert_true(!bare->weapon && *bare->tags.bits == 1 << TAG_GROUND && !price_total(&bare->price) &&
                !type_is_worker(bare));
    assert_string_equal(bare->model.path, "models/a.glb");
    assert_label(rules.types[1].label, "Big bad wolf", "");
    const Weapon *weapon = rules.types[1].weapon;
    assert_true(weapon->reload_ticks == TICKS_PER_SECOND && !weapon->projectile_speed && !weapon->splash);
    assert_true(weapon->hits == (HITS_GROUND | HITS_AIR) && !weapon->applies && !*weapon->sound.path);
    assert_true(rules.abilities->trigger == TRIGGER_CAST && rules.abilities->whom == WHOM_TARGET);
    assert_true(!rules.abilities->affects && !rules.upgrades->affects);
    assert_int_equal(rules.resources->colour, 0xc8c8c8);
    assert_label(rules.game.label, "Myriad", "");
    assert_true(rules.game.unit_limit == 2500 && !rules.game.start.count && !*rules.game.vital->may);
}

static void text_for_players_stays_as_it_was_written(void **state) {
    static const char *const TEXTS[][2] = {
        {"Été à 100%s = [№ 𝟚]", "Été à 100%s = [№ 𝟚]"},
        {"#1 in speed; ;-) # a comment", "#1 in speed; ;-)"},
        {"\"In quotes\" ; a comment", "In quotes"},
        {"\"Old\" and \"new\"", "\"Old\" and \"new\""},
        {"a\tb", "a b"},
    };
    for (int index = 0; index < COUNT_OF(TEXTS); index++) {
        const char *text = arena_format(*state, UNIT "title = %s\r\nabout=%s", TEXTS[index][0], TEXTS[index][0]);
        assert_label(sample_parse(*state, text).types->label, TEXTS[index][1], TEXTS[index][1]);
    }
}

static void a_child_takes_all_but_the_title_and_what_it_sets(void **state) {
    Rules rules = sample_parse(
        *state, arena_format(*state,
                             "[unit ace]\ninherits = strider\narmour = 5\nweapon = siege\n"
                             "[unit strider]\nflies = no\ncost = 9 gold\nabilities = none\ninherits = walker\n"
                             "[weapon siege]\ninherits = mortar\ndamage = 99\n%s",
                             SAMPLE_RULES));
    const UnitType *ace = sample_type(&rules, "ace");
    assert_label(ace->label, "Ace", "On legs.");
    assert_string_equal(ace->model.path, "art/legs.glb");
    assert_true(ace->health == 120 && ace->armour == 5 && !ace->ability_count);
    assert_int_equal(*ace->tags.bits, 1 << TAG_GROUND | HEAVY | METAL);
    assert_true(ace->price.cost[WOOD] == 0 && ace->price.cost[GOLD] == 9);
    assert_true(ace->weapon->damage == 99 && ace->weapon->range == 20480);

    const UnitType *walker = sample_type(&rules, "walker");
    assert_true(walker->armour == 2 && walker->flies && walker->ability_count == 2 && walker->weapon->damage == 30);
}

static void a_child_wears_the_model_that_its_parent_has_by_default(void **state) {
    Rules rules = sample_parse(*state, UNIT "[unit b]\ninherits = a\n");
    assert_string_equal(sample_type(&rules, "b")->model.path, "models/a.glb");
}

static void the_longest_line_of_children_is_followed(void **state) {
    const char *text = "[unit u999]\nhealth = 77\n";
    for (int child = 1000 - RULES_MAX_TYPES; child < 999; child++)
        text = arena_format(*state, "%s[unit u%d]\ninherits = u%d\n", text, child, child + 1);
    assert_int_equal(sample_parse(*state, text).types[0].health, 77);
}

static void files_refer_to_each_other_and_their_order_does_not_matter(void **state) {
    static const char ZEBRA[] = "[unit zebra]\ninherits = a\nweapon = w\n";
    const TextFile files[] = {
        {"z", ZEBRA, sizeof ZEBRA - 1}, {"a", UNIT WEAPON, sizeof UNIT WEAPON - 1}, {"z", ZEBRA, sizeof ZEBRA - 1}};
    Rules rules[2];
    Diag diag = {0};
    for (int first = 0; first < 2; first++) {
        assert_true(rules_parse(*state, files + first, 2, &rules[first], &diag));
        assert_int_equal(rules_find_type(&rules[first], "Zebra"), 1);
        assert_int_equal(rules_find_type(&rules[first], "w"), -1);
        assert_string_equal(rules[first].types[1].weapon->name, "w");
    }
    assert_int_equal(rules[0].fingerprint, rules[1].fingerprint);
    assert_false(rules_parse(*state, files, 3, rules, &diag));
    assert_error(&diag, "z:1:7", "already defined at z:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_game_and_its_resources_are_read),
        SCRATCH_TEST(a_unit_is_read),
        SCRATCH_TEST(a_building_and_a_deposit_are_read),
        SCRATCH_TEST(a_weapon_is_read),
        SCRATCH_TEST(abilities_modifiers_and_upgrades_are_read),
        SCRATCH_TEST(keys_that_are_left_out_take_their_defaults),
        SCRATCH_TEST(text_for_players_stays_as_it_was_written),
        SCRATCH_TEST(a_child_takes_all_but_the_title_and_what_it_sets),
        SCRATCH_TEST(a_child_wears_the_model_that_its_parent_has_by_default),
        SCRATCH_TEST(the_longest_line_of_children_is_followed),
        SCRATCH_TEST(files_refer_to_each_other_and_their_order_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
