#include "ai/conditions.h"

typedef struct Question {
    const Ai *ai;
    ConditionSubjects subjects;
} Question;

static bool answer(const void *context, const Test *test);

static bool has_tag(const Ai *ai, const ViewUnit *unit, int32_t tag) {
    bool has = tags_have(&ai_type_of(ai, unit)->tags, tag);
    for (int i = 0; i < unit->detail->modifier_count; i++)
        has |= tags_have(&ai->rules->modifiers[unit->detail->modifiers[i].index].tags, tag);
    return has;
}

/* The parser allows no `near` inside another, so the view's one search result is enough. */
static bool is_near(const Question *question, const Test *test, const ViewUnit *except, Point place) {
    const Ai *ai = question->ai;
    UnitFilter filter = {.in_circle = true,
                         .centre = place,
                         .radius = test->value + rules_footprint_radius(RULES_MAX_FOOTPRINT),
                         .in_sight = REQUIRE_TRUE,
                         .except = except ? except->id : NO_UNIT};
    IdList found = view_search(ai->view, &filter).units;
    for (int32_t i = 0; i < found.count; i++) {
        ViewUnit unit = view_find(ai->view, found.ids[i]);
        if (unit.order != ORDER_INSIDE && point_within(unit.at, place, test->value + ai_type_of(ai, &unit)->radius) &&
            test_holds(test->left, answer, &(Question){ai, {question->subjects.self, &unit, place}}))
            return true;
    }
    return false;
}

static int32_t height_at(const Ai *ai, Point place) {
    return *grid_at(&ai->desc.terrain->height, tile_at(place).x, tile_at(place).z);
}

static bool answer_of_place(const Question *question, const Test *test, const ViewUnit *unit) {
    const Ai *ai = question->ai;
    const ViewUnit *self = question->subjects.self;
    Point place = walk_distance_clamp(&ai->ground, unit ? unit->at : question->subjects.place);
    if (test->kind == TEST_TIME) return test_compares(test, ai->now, 0);
    if (test->kind == TEST_ON)
        return (int32_t)terrain_kind(ai->desc.terrain, tile_at(place).x, tile_at(place).z) == test->subject;
    if (test->kind == TEST_NEAR) return is_near(question, test, unit, place);
    if (!self) return false;
    int32_t rise = height_at(ai, place) - height_at(ai, self->at);
    if (test->kind != TEST_DISTANCE) return test->kind == TEST_HIGHER ? rise > 0 : rise < 0;
    Fixed edges = ai_type_of(ai, self)->radius + (unit ? ai_type_of(ai, unit)->radius : 0);
    return test_compares(test, int_max(point_distance(place, self->at) - edges, 0), 0);
}

static bool answer_of_unit(const Question *question, const Test *test, const ViewUnit *unit) {
    const Ai *ai = question->ai;
    const ViewDetail *detail = unit->detail;
    switch (test->kind) {
    case TEST_TYPE: return unit->type == test->subject;
    case TEST_TAG: return has_tag(ai, unit, test->subject);
    case TEST_MODIFIER: return view_stacks(detail, test->subject);
    case TEST_STACKS: return test_compares(test, view_stacks(detail, test->subject), 0);
    case TEST_FLAG: return (detail->flags | ai_type_of(ai, unit)->flags) & (uint32_t)test->subject;
    case TEST_ENEMY: return !view_is_friend(ai->view, unit);
    case TEST_FRIEND: return view_is_friend(ai->view, unit);
    case TEST_OWN: return unit->player == ai->desc.player;
    case TEST_NEUTRAL: return unit->player == NEUTRAL;
    case TEST_ITSELF: return question->subjects.self && unit->id == question->subjects.self->id;
    case TEST_MOVING: return !unit->remembered && !point_equal(unit->at, ai->view->units.was_at[unit->row]);
    case TEST_IDLE: return unit->order == ORDER_IDLE;
    case TEST_FINISHED: return !unit->unbuilt;
    case TEST_DAMAGED: return unit->health < ai_max_health(ai, unit);
    case TEST_INSIDE: return unit->order == ORDER_INSIDE;
    case TEST_HEALTH: return test_compares(test, unit->health, ai_max_health(ai, unit));
    case TEST_POOL: {
        const ViewPool *pool = view_pool(detail, test->subject);
        return test_compares(test, pool ? pool->value : 0, pool ? pool->max : 0);
    }
    default: return test_compares(test, detail->cargo, detail->capacity);
    }
}

static bool answer(const void *context, const Test *test) {
    const Question *question = context;
    const ViewUnit *unit = test->of_self ? question->subjects.self : question->subjects.target;
    if ((int)test->kind >= FIRST_UNIT_TEST) return unit && answer_of_unit(question, test, unit);
    if ((int)test->kind >= FIRST_PLACE_TEST) return answer_of_place(question, test, unit);
    return (test->of_self || (unit && unit->player == question->ai->desc.player)) &&
           economy_answers(&question->ai->view->economy, test);
}

bool conditions_hold(const Ai *ai, const Condition *condition, ConditionSubjects subjects) {
    return !condition || test_holds(condition->root, answer, &(Question){ai, subjects});
}
