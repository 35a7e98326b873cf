#include "sim/mechanics/conditions.h"

#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"

typedef struct Question {
    const World *world;
    Subjects subjects;
} Question;

static bool answer(const void *context, const Test *test);

static bool has_tag(const World *world, int32_t row, int32_t tag) {
    if (tags_have(&unit_type(world, row)->tags, tag)) return true;
    if (!(unit_traits(world, row) & TRAIT_MODIFIED)) return false;
    FOR_MODIFIERS (held, world, unit_slot_at(world, row))
        if (tags_have(&held_modifier(world, held)->tags, tag)) return true;
    return false;
}

/* Only units that the asker's team sees count, so that no rule gives away a hidden one. */
static bool is_near(const Question *question, const Test *test, int32_t except, Point place) {
    const World *world = question->world;
    const UnitTable *units = &world->units;
    Question inner = *question;
    ScanBox cells = cells_around(units, place.x, place.z, test->value + units->largest_radius);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++) {
            if (row == except || !unit_edge_is_within(world, row, place, test->value) || !units->health[row] ||
                !unit_is_seen_by(world, row, world->teams[question->subjects.player]) || unit_is_inside(world, row))
                continue;
            inner.subjects.target = row;
            if (test_holds(test->left, answer, &inner)) return true;
        }
    return false;
}

static int32_t height_at(const World *world, Point place) {
    return *grid_at(&world->terrain->height, tile_at(place).x, tile_at(place).z);
}

static bool answer_of_place(const Question *question, const Test *test, int32_t row) {
    const World *world = question->world;
    int32_t self = question->subjects.self;
    Point place = row < 0 ? question->subjects.place : unit_at(world, row);
    if (test->kind == TEST_TIME) return test_compares(test, world->counters.tick, 0);
    if (test->kind == TEST_ON)
        return (int32_t)terrain_kind(world->terrain, tile_at(place).x, tile_at(place).z) == test->subject;
    if (test->kind == TEST_NEAR) return is_near(question, test, row, place);
    if (self < 0) return false;
    int32_t rise = height_at(world, place) - height_at(world, unit_at(world, self));
    if (test->kind != TEST_DISTANCE) return test->kind == TEST_HIGHER ? rise > 0 : rise < 0;
    Fixed edges = unit_radius(world, self) + (row < 0 ? 0 : unit_radius(world, row));
    return test_compares(test, int_max(point_distance(place, unit_at(world, self)) - edges, 0), 0);
}

static bool answer_of_unit(const Question *question, const Test *test, int32_t row) {
    const World *world = question->world;
    int player = question->subjects.player;
    switch (test->kind) {
    case TEST_TYPE: return unit_type_index(world, row) == test->subject;
    case TEST_TAG: return has_tag(world, row, test->subject);
    case TEST_MODIFIER: return modifier_stacks(world, row, &world->rules->modifiers[test->subject]);
    case TEST_STACKS:
        return test_compares(test, modifier_stacks(world, row, &world->rules->modifiers[test->subject]), 0);
    case TEST_FLAG: return unit_is(world, row, (uint32_t)test->subject);
    case TEST_ENEMY: return unit_team(world, row) != world->teams[player];
    case TEST_FRIEND: return unit_team(world, row) == world->teams[player];
    case TEST_OWN: return unit_player(world, row) == player;
    case TEST_NEUTRAL: return unit_player(world, row) == NEUTRAL;
    case TEST_ITSELF: return row == question->subjects.self;
    case TEST_MOVING: return unit_is_walking(world, row);
    case TEST_IDLE: return unit_order_kind(world, row) == ORDER_IDLE;
    case TEST_FINISHED: return unit_is_finished(world, row);
    case TEST_DAMAGED: return world->units.health[row] < unit_max_health(world, row);
    case TEST_INSIDE: return unit_is_inside(world, row);
    case TEST_HEALTH: return test_compares(test, world->units.health[row], unit_max_health(world, row));
    case TEST_POOL:
        return test_compares(test, pool_value(world, row, test->subject), pool_max(world, row, test->subject));
    default: return test_compares(test, cargo_used(world, row), unit_capacity(world, row));
    }
}

static bool answer(const void *context, const Test *test) {
    const Question *question = context;
    const World *world = question->world;
    int32_t row = test->of_self ? question->subjects.self : question->subjects.target;
    if ((int)test->kind >= FIRST_UNIT_TEST) return row >= 0 && answer_of_unit(question, test, row);
    if ((int)test->kind >= FIRST_PLACE_TEST) return answer_of_place(question, test, row);
    if (test->of_self) return economy_answers(&world->economies[question->subjects.player], test);
    return row >= 0 && economy_answers(&world->economies[unit_player(world, row)], test);
}

bool condition_evaluate(const World *world, const Condition *condition, const Subjects *subjects) {
    return test_holds(condition->root, answer, &(Question){world, *subjects});
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the parser allows */
static bool test_goes_by_body(const Rules *rules, const Test *test) {
    switch (test->kind) {
    case TEST_NOT: return test_goes_by_body(rules, test->left);
    case TEST_AND:
    case TEST_OR: return test_goes_by_body(rules, test->left) && test_goes_by_body(rules, test->right);
    case TEST_TAG:
        for (int32_t i = 0; i < rules->modifier_count; i++)
            if (tags_have(&rules->modifiers[i].tags, test->subject)) return false;
        return true;
    default: return test->kind == TEST_TYPE || (test->kind >= TEST_ENEMY && test->kind <= TEST_NEUTRAL);
    }
}

bool condition_goes_by_body(const Rules *rules, const Condition *condition) {
    return condition && test_goes_by_body(rules, condition->root);
}
