#include "view/rule_queries.h"

#include "view/site.h"

/* Ordered so that `and` is the least of two, and `or` the greatest. */
typedef enum Answer { NO, MAYBE, YES } Answer;

typedef Answer Oracle(const void *context, const Test *test);

static Answer known(bool holds) {
    return holds ? YES : NO;
}

/* NOLINTNEXTLINE(misc-no-recursion): a condition has a bounded number of tests */
static Answer evaluate(const Test *test, Oracle *oracle, const void *context) {
    if (test->kind == TEST_CONSTANT) return known(test->subject);
    if (test->kind > TEST_NOT) return oracle(context, test);
    Answer left = evaluate(test->left, oracle, context);
    if (test->kind == TEST_NOT) return (Answer)(YES - left);
    if (left == (test->kind == TEST_AND ? NO : YES)) return left;
    Answer right = evaluate(test->right, oracle, context);
    return (test->kind == TEST_AND ? right < left : right > left) ? right : left;
}

/* ---- Conditions on units and places ---- */

static Answer answer(const void *context, const Test *test);

static bool edge_is_within(const Rules *rules, const ViewUnit *unit, Point place, Fixed reach) {
    const UnitType *type = &rules->types[unit->type];
    if (!type->footprint) return point_within(unit->at, place, reach + type->radius);
    TileBox box = site_box(type, unit->at, unit->turned);
    Point nearest = {int_clamp(place.x, box.x0 * FIXED_ONE, box.x1 * FIXED_ONE),
                     int_clamp(place.z, box.z0 * FIXED_ONE, box.z1 * FIXED_ONE)};
    return point_within(nearest, place, reach);
}

static Answer answer_near(const ViewSubjects *subjects, const Test *test, UnitId except, Point place) {
    enum { WIDEST = RULES_MAX_FOOTPRINT * FIXED_ONE * 3 / 4 };
    UnitFilter filter = {
        .in_circle = true, .centre = place, .radius = test->value + WIDEST, .in_sight = REQUIRE_TRUE, .except = except};
    IdList found = view_search(subjects->view, &filter).units;
    ViewSubjects inner = *subjects;
    Answer best = NO;
    for (int32_t i = 0; i < found.count && best != YES; i++) {
        inner.target = view_find(subjects->view, found.ids[i]);
        if (inner.target.order == ORDER_INSIDE || !edge_is_within(subjects->rules, &inner.target, place, test->value))
            continue;
        Answer own = evaluate(test->left, answer, &inner);
        if (own > best) best = own;
    }
    return best;
}

static int32_t height_at(const Terrain *terrain, Point place) {
    return *grid_at(&terrain->height, tile_at(place).x, tile_at(place).z);
}

static Answer answer_of_place(const ViewSubjects *subjects, const Test *test, const ViewUnit *unit) {
    const Terrain *terrain = subjects->terrain;
    const UnitType *types = subjects->rules->types;
    const ViewUnit *self = &subjects->self;
    Point place = unit->id ? unit->at : subjects->place;
    if (test->kind == TEST_TIME) return known(test_compares(test, subjects->view->tick, 0));
    if (test->kind == TEST_ON)
        return known((int32_t)terrain_kind(terrain, tile_at(place).x, tile_at(place).z) == test->subject);
    if (test->of_self && !self->id) return MAYBE;
    if (test->kind == TEST_NEAR) return answer_near(subjects, test, unit->id, place);
    if (!self->id) return MAYBE;
    int32_t rise = height_at(terrain, place) - height_at(terrain, self->at);
    if (test->kind != TEST_DISTANCE) return known(test->kind == TEST_HIGHER ? rise > 0 : rise < 0);
    Fixed edges = types[self->type].radius + (unit->id ? types[unit->type].radius : 0);
    return known(test_compares(test, int_max(point_distance(place, self->at) - edges, 0), 0));
}

static bool has_tag(const Rules *rules, const ViewUnit *unit, int32_t tag) {
    for (int i = 0; i < unit->detail->modifier_count; i++)
        if (tags_have(&rules->modifiers[unit->detail->modifiers[i].index].tags, tag)) return true;
    return tags_have(&rules->types[unit->type].tags, tag);
}

static Answer answer_of_unit(const ViewSubjects *subjects, const Test *test, const ViewUnit *unit) {
    const View *view = subjects->view;
    const ViewDetail *detail = unit->detail;
    int32_t max_health = view_max_health(detail, &subjects->rules->types[unit->type]);
    bool is_friend = view_is_friend(view, unit);
    const ViewPool *pool = test->kind == TEST_POOL ? view_pool(detail, test->subject) : NULL;
    switch (test->kind) {
    case TEST_TYPE: return known(unit->type == test->subject);
    case TEST_TAG: return known(has_tag(subjects->rules, unit, test->subject));
    case TEST_MODIFIER: return known(view_stacks(detail, test->subject));
    case TEST_STACKS: return known(test_compares(test, view_stacks(detail, test->subject), 0));
    case TEST_FLAG: return known(detail->flags & test->subject);
    case TEST_ENEMY: return known(!is_friend);
    case TEST_FRIEND: return known(is_friend);
    case TEST_OWN: return known(unit->player == view->player);
    case TEST_NEUTRAL: return known(unit->player == NEUTRAL);
    case TEST_ITSELF: return known(unit->id == subjects->self.id);
    case TEST_IDLE: return is_friend ? known(unit->order == ORDER_IDLE) : MAYBE;
    case TEST_FINISHED: return known(!unit->unbuilt);
    case TEST_DAMAGED: return known(unit->health < max_health);
    case TEST_INSIDE: return known(unit->order == ORDER_INSIDE);
    case TEST_HEALTH: return known(test_compares(test, unit->health, max_health));
    case TEST_POOL:
        if (pool) return known(test_compares(test, pool->value, pool->max));
        return is_friend ? known(test_compares(test, 0, 0)) : MAYBE;
    case TEST_CARGO: return is_friend ? known(test_compares(test, detail->cargo, detail->capacity)) : MAYBE;
    default: return MAYBE; /* a view does not tell a unit that walks from one that is pushed */
    }
}

static Answer answer(const void *context, const Test *test) {
    const ViewSubjects *subjects = context;
    const ViewUnit *unit = test->of_self ? &subjects->self : &subjects->target;
    if ((int)test->kind >= FIRST_UNIT_TEST) return unit->id ? answer_of_unit(subjects, test, unit) : MAYBE;
    if ((int)test->kind >= FIRST_PLACE_TEST) return answer_of_place(subjects, test, unit);
    bool is_own = test->of_self || (unit->id && unit->player == subjects->view->player);
    return is_own ? known(economy_answers(&subjects->view->economy, test)) : MAYBE;
}

bool view_may_fit(const ViewSubjects *subjects, const Condition *condition) {
    return !condition || evaluate(condition->root, answer, subjects) != NO;
}

/* ---- What is settled for a player ---- */

typedef struct Player {
    const PlayerEconomy *economy;
    const Rules *rules;
} Player;

/* No upgrade is ever lost, and no faction or choice is ever gained. All else may change. */
static Answer answer_for_good(const void *context, const Test *test) {
    const Player *player = context;
    if (test->kind != TEST_HAS || !product_is_upgrade(test->subject)) return MAYBE;
    if (economy_has(player->economy, test->subject)) return YES;
    return test->subject - FIRST_UPGRADE >= player->rules->first_faction ? NO : MAYBE;
}

bool economy_rules_out(const PlayerEconomy *economy, const Rules *rules, const Condition *condition) {
    return condition && evaluate(condition->root, answer_for_good, &(Player){economy, rules}) == NO;
}

/* ---- Weapons and stats ---- */

static int add_weapons(const Weapon **weapons, int count, Weapons more) {
    for (int32_t i = 0; i < more.count && count < RULES_MAX_WEAPONS_OF_A_UNIT; i++)
        if (!parts_include((Parts){(const void *const *)weapons, count}, more.items[i]))
            weapons[count++] = more.items[i];
    return count;
}

int view_weapons(const Rules *rules, const UnitType *type, const ViewDetail *detail,
                 const Weapon *weapons[RULES_MAX_WEAPONS_OF_A_UNIT]) {
    int count = add_weapons(weapons, 0, type->weapons);
    for (int i = 0; i < detail->modifier_count; i++)
        count = add_weapons(weapons, count, rules->modifiers[detail->modifiers[i].index].weapons);
    return count;
}

int32_t view_stat(const View *view, const Rules *rules, const ViewUnit *unit, Stat stat, const void *part,
                  int32_t base) {
    const PlayerEconomy *economy = unit->player == view->player ? &view->economy : NULL;
    return int_max(change_apply(view_change(rules, economy, &rules->types[unit->type], unit->detail, stat, part), base),
                   0);
}

static bool limits_count(const Test *test, int32_t type) { // NOLINT(misc-no-recursion): a condition has a bounded size
    if (test->kind == TEST_AND) return limits_count(test->left, type) || limits_count(test->right, type);
    return test->kind == TEST_COUNT && !(test->compare & COMPARE_GREATER) && bits_have(test->types, type);
}

bool type_is_limited(const UnitType *type) {
    return type->price.condition && limits_count(type->price.condition->root, type->index);
}
