#include "base/random.h"
#include "test.h"
#include "view/query.h"

enum { UNITS = 2000, SITES = 500, ALL = UNITS + SITES, CAPACITY = 2 * UNITS, WIDTH = 64, DEPTH = 37, TYPES = 8 };

/* On half tiles, so that many units tie, or lie exactly on the edges of areas and tiles. */
static Point random_point(Random *random, int32_t margin) {
    Fixed x = (random_below(random, 2 * (WIDTH + 2 * margin)) - 2 * margin) * FIXED_HALF;
    return (Point){x, (random_below(random, 2 * (DEPTH + 2 * margin)) - 2 * margin) * FIXED_HALF};
}

/* In order of id. A quarter stand in one pile, and the remembered ones share slots with each other and with units. */
static void make_units(ViewUnit *units) {
    Random random = random_seeded(1);
    for (int32_t i = 0; i < ALL; i++) {
        ViewUnit *unit = &units[i];
        unit->remembered = i >= UNITS;
        unit->id = unit->remembered ? (2 + (i - UNITS) / 100) << UNIT_SLOT_BITS | i % 100 : 1 << UNIT_SLOT_BITS | 2 * i;
        unit->at = random_point(&random, 0);
        if (i % 4 == 0) unit->at = (Point){9 * FIXED_ONE + unit->at.x / WIDTH, 9 * FIXED_ONE + unit->at.z / DEPTH};
        unit->type = (uint16_t)(RULES_MAX_TYPES - 1 - random_below(&random, TYPES));
        unit->player = (uint8_t)(random_below(&random, 3) * MAX_PLAYERS / 2);
        unit->order = unit->remembered || random_below(&random, 2) ? ORDER_IDLE : ORDER_MOVE;
        unit->unbuilt = unit->remembered ? random_below(&random, 2) : 0;
    }
}

static void add_unit(View *view, const ViewUnit *unit) {
    view_invalidate_index(view);
    if (unit->remembered) {
        view->remembered[view->remembered_count++] =
            (ViewSite){unit->id, unit->at, .unbuilt = unit->unbuilt, .type = unit->type, .player = unit->player};
        return;
    }
    int32_t row = view->units.count++;
    view->units.id[row] = unit->id;
    view->units.at[row] = unit->at;
    view->units.type[row] = unit->type;
    view->units.player[row] = unit->player;
    view->units.order[row] = unit->order;
}

static View view_of(Arena *arena, const ViewUnit *units, bool backward) {
    View view = view_make(arena, CAPACITY, WIDTH, DEPTH);
    for (int32_t i = 0; i < ALL; i++) add_unit(&view, &units[backward ? ALL - 1 - i : i]);
    return view;
}

static UnitFilter random_filter(Random *random, bool *types) {
    UnitFilter filter = {0};
    if (random_below(random, 2)) filter.excluded_players = (uint32_t)random_below(random, 1 << PLAYER_NUMBERS);
    for (int type = RULES_MAX_TYPES - TYPES; type < RULES_MAX_TYPES; type++) types[type] = random_below(random, 2);
    if (random_below(random, 2)) filter.types = types;
    filter.type_count = RULES_MAX_TYPES;
    filter.in_box = random_below(random, 2);
    filter.low = random_point(random, 10);
    filter.high = point_add(filter.low, random_point(random, 0));
    filter.in_circle = random_below(random, 2);
    filter.centre = random_point(random, 10);
    filter.radius = random_below(random, 60) * FIXED_HALF;
    Requirement *requirements[] = {&filter.idle, &filter.finished, &filter.in_sight};
    int chosen = random_below(random, COUNT_OF(requirements));
    *requirements[chosen] = (Requirement)random_below(random, 3);
    return filter;
}

static bool is_wanted(const UnitFilter *filter, const ViewUnit *unit) {
    Point at = unit->at;
    if (filter->excluded_players >> unit->player & 1 || (filter->types && !filter->types[unit->type])) return false;
    if (filter->in_box && (at.x < filter->low.x || at.x > filter->high.x)) return false;
    if (filter->in_box && (at.z < filter->low.z || at.z > filter->high.z)) return false;
    if (filter->in_circle && !point_within(at, filter->centre, filter->radius)) return false;
    return filter->idle != (unit->order == ORDER_IDLE ? REQUIRE_FALSE : REQUIRE_TRUE) &&
           filter->finished != (unit->unbuilt ? REQUIRE_TRUE : REQUIRE_FALSE) &&
           filter->in_sight != (unit->remembered ? REQUIRE_TRUE : REQUIRE_FALSE);
}

/* With `from`, only the nearest. */
static int32_t scan(const ViewUnit *units, const UnitFilter *filter, const Point *from, UnitId *found) {
    int64_t best = INT64_MAX;
    int32_t count = 0;
    for (const ViewUnit *unit = units; unit < units + ALL; unit++) {
        int64_t distance = from ? point_distance_squared(unit->at, *from) : 0;
        if (!is_wanted(filter, unit) || distance > best) continue;
        if (distance < best) count = 0;
        best = distance;
        found[count++] = unit->id;
    }
    return count;
}

static void a_search_finds_what_a_plain_scan_does_at_one_cost_whatever_the_order_of_rows(void **state) {
    (void)state;
    Arena arena = {0};
    ViewUnit *units = ARENA_ARRAY(&arena, ViewUnit, ALL);
    make_units(units);
    View views[] = {view_of(&arena, units, false), view_of(&arena, units, true)};
    Random random = random_seeded(2);
    int32_t totals[2] = {0};
    for (int round = 0; round < 4000; round++) {
        bool nearest = round % 2;
        bool types[RULES_MAX_TYPES] = {false};
        UnitFilter filter = random_filter(&random, types);
        Point from = random_point(&random, 20);
        UnitId wanted[ALL];
        int32_t count = scan(units, &filter, nearest ? &from : NULL, wanted);
        SearchResult results[2];
        for (int i = 0; i < 2; i++) {
            /* The first searches of a view do without the whole index. */
            if (round % 100 < 10) view_invalidate_index(&views[i]);
            results[i] = nearest ? view_nearest(&views[i], &filter, from) : view_search(&views[i], &filter);
            assert_int_equal(results[i].units.count, count);
            assert_memory_equal(results[i].units.ids, wanted, (size_t)count * sizeof *wanted);
        }
        assert_int_equal(results[0].cost, results[1].cost);
        totals[nearest] += count;
    }
    assert_true(totals[false] > 100 * ALL && totals[true] > 1000);
    arena_free(&arena);
}

static void an_id_finds_its_own_unit_though_others_share_its_slot(void **state) {
    (void)state;
    Arena arena = {0};
    ViewUnit *units = ARENA_ARRAY(&arena, ViewUnit, ALL);
    make_units(units);
    View view = view_of(&arena, units, true);
    for (const ViewUnit *unit = units; unit < units + ALL; unit++) {
        ViewUnit found = view_find(&view, unit->id);
        assert_true(found.id == unit->id && found.at.x == unit->at.x && found.remembered == unit->remembered);
        assert_int_equal(view_find(&view, unit->id + (50 << UNIT_SLOT_BITS)).id, NO_UNIT);
    }
    assert_int_equal(view_find(&view, INT32_MAX).id, NO_UNIT);

    view.units.count = view.remembered_count = 0;
    add_unit(&view, &units[7]);
    for (int32_t i = 0; i < ALL; i++) assert_int_equal(view_find(&view, units[i].id).id != NO_UNIT, i == 7);
    assert_int_equal(view_search(&view, &(UnitFilter){0}).units.count, 1);
    arena_free(&arena);
}

static void a_few_small_searches_build_no_index_and_many_do(void **state) {
    (void)state;
    enum { COUNT = WIDTH * DEPTH };
    Arena arena = {0};
    View view = view_make(&arena, COUNT, WIDTH, DEPTH);
    for (int32_t i = 0; i < COUNT; i++)
        add_unit(&view, &(ViewUnit){1 << UNIT_SLOT_BITS | i, .at = tile_centre((Tile){i % WIDTH, i / WIDTH})});
    for (int32_t z = 1; z < DEPTH - 1; z++) {
        UnitFilter filter = {.in_circle = true, .centre = tile_centre((Tile){z, z}), .radius = FIXED_ONE};
        assert_int_equal(view_search(&view, &filter).units.count, 5);
        if (z < 5) assert_false(view.index->has_entries[false]);
    }
    assert_true(view.index->has_entries[false]);
    arena_free(&arena);
}

static void a_search_does_not_pay_for_other_places_players_or_types(void **state) {
    (void)state;
    enum { CROWD = 20000, LONER = 1 << UNIT_SLOT_BITS | CROWD };
    Arena arena = {0};
    View view = view_make(&arena, CROWD + 1, WIDTH, DEPTH);
    Point pile = {9 * FIXED_ONE, 9 * FIXED_ONE};
    Point beside = {12 * FIXED_ONE, 9 * FIXED_ONE};
    for (int32_t i = 0; i < CROWD; i++)
        add_unit(&view, &(ViewUnit){1 << UNIT_SLOT_BITS | i, pile, .remembered = i % 2});
    add_unit(&view, &(ViewUnit){LONER, beside, .type = 1, .player = 1});
    const bool types[RULES_MAX_TYPES] = {[1] = true};
    const UnitFilter filters[] = {{.in_circle = true, .centre = beside, .radius = 2 * FIXED_ONE},
                                  {.in_box = true, .low = {10 * FIXED_ONE, 0}, .high = {INT32_MAX, INT32_MAX}},
                                  {.excluded_players = 1},
                                  {.types = types, .type_count = RULES_MAX_TYPES}};
    for (int i = 0; i < COUNT_OF(filters); i++)
        for (int nearest = 0; nearest < 2; nearest++) {
            SearchResult result = nearest ? view_nearest(&view, &filters[i], beside) : view_search(&view, &filters[i]);
            assert_true(result.units.count == 1 && result.units.ids[0] == LONER);
            assert_in_range(result.cost, 1, 50);
        }
    assert_in_range(view_nearest(&view, &(UnitFilter){0}, beside).cost, 1, 50);
    arena_free(&arena);
}

static void ids_of_any_number_and_sign_are_sorted_without_repeats(void **state) {
    (void)state;
    static UnitId given[3000];
    static UnitId ids[COUNT_OF(given)];
    Random random = random_seeded(1);
    for (int32_t count = 0; count <= COUNT_OF(given); count += 1 + count / 2) {
        for (int32_t i = 0; i < count; i++)
            ids[i] = given[i] = i % 5 == 4 ? given[i / 2] : (UnitId)(random_next(&random) & 0xc0300fffU);
        IdList sorted = ids_sorted((IdList){ids, count});
        for (int32_t i = 1; i < sorted.count; i++) assert_true(ids[i - 1] < ids[i]);
        for (int32_t i = 0; i < count; i++) assert_true(ids_include(ids, sorted.count, given[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_what_a_plain_scan_does_at_one_cost_whatever_the_order_of_rows),
        cmocka_unit_test(an_id_finds_its_own_unit_though_others_share_its_slot),
        cmocka_unit_test(ids_of_any_number_and_sign_are_sorted_without_repeats),
        cmocka_unit_test(a_few_small_searches_build_no_index_and_many_do),
        cmocka_unit_test(a_search_does_not_pay_for_other_places_players_or_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
