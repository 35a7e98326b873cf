#include "render/own_game.h"

static const char RULES[] = "[unit gate]\nhealth = 1\nfootprint = 4 1\ngate = yes\n"
                            "[unit relay]\nhealth = 1\nfootprint = 1\n"
                            "[unit tower]\nmodel = models/turret.glb\ninherits = wall\nfootprint = 2\n"
                            "[unit wall]\nhealth = 1\nfootprint = 1\narm_model = models/wall-arm.glb\n";
enum { GATE, RELAY, TOWER, WALL };

/* A picture's rows start at (28, 22). `#` is a wall of player 1, `2` one of player 2, and `r` another building. */
static Easel *build(void **state, const char *picture) {
    Easel *easel = *state;
    easel_use_game(easel, RULES, "");
    easel->stage->view.units.count = 0;
    for (int x = 28, z = 22; *picture; picture++, x++) {
        if (*picture == '\n') x = 27, z++;
        if (*picture == '\n' || *picture == '.') continue;
        stage_add(easel->stage, *picture == '2' ? 2 : 1, *picture == 'r' ? RELAY : WALL, (float)x + 0.5F,
                  (float)z + 0.5F);
    }
    return easel;
}

static void assert_arms(Easel *easel, int straight, int diagonal, int see_through) {
    const WallArms *arms = easel->visuals->visuals[WALL].arms;
    easel_collect(easel, 1);
    assert_int_equal(easel_find(easel, &arms->straight, false, NULL), straight);
    assert_int_equal(easel_find(easel, &arms->diagonal, false, NULL), diagonal);
    assert_int_equal(easel_find(easel, &arms->straight, true, NULL), see_through);
}

/* How many arms end at a point. */
static int ends_at(const Easel *easel, float x, float z) {
    const WallArms *arms = easel->visuals->visuals[WALL].arms;
    int count = 0;
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        ModelInstance found[EASEL_MOST_FOUND];
        for (int32_t i = easel_find(easel, diagonal ? &arms->diagonal : &arms->straight, false, found); i--;) {
            float half = found[i].radius * arms->length / 2 * (diagonal ? GLM_SQRT2f : 1);
            vec3s end = vector_step(found[i].at, heading_vector(found[i].heading), half);
            count += hypotf(end.x - x, end.z - z) < 0.01F;
        }
    }
    return count;
}

static void arms_meet_along_sides_and_at_corners(void **state) {
    Easel *easel = build(state, "##.\n..#");
    assert_arms(easel, 2, 2, 0);
    assert_int_equal(ends_at(easel, 29, 22.5F), 2);
    assert_int_equal(ends_at(easel, 30, 23), 2);
}

static void a_corner_that_a_wall_leads_round_is_not_cut(void **state) {
    assert_arms(build(state, "##\n.#"), 4, 0, 0);
}

static void only_walls_of_one_owner_join(void **state) {
    assert_arms(build(state, "2#r.#"), 0, 0, 0);
}

static void a_wall_reaches_a_gate_and_a_tower_of_other_sizes(void **state) {
    Easel *easel = build(state, "#....#");
    stage_add(easel->stage, 1, GATE, 31, 22.5F);
    stage_add(easel->stage, 1, TOWER, 35, 23);
    assert_arms(easel, 4, 0, 0);
    assert_int_equal(ends_at(easel, 29, 22.5F) + ends_at(easel, 33, 22.5F), 2);
    assert_int_equal(ends_at(easel, 34, 22.5F), 2);
}

static void remembered_walls_join_and_a_fallen_one_leaves_a_gap(void **state) {
    Easel *easel = build(state, "#");
    View *view = &easel->stage->view;
    view->remembered[view->remembered_count++] = (ViewSite){9, point_at(29.5F, 22.5F), .type = WALL, .player = 1};
    assert_arms(easel, 2, 0, 0);
    view->remembered_count = 0;
    assert_arms(easel, 0, 0, 0);
}

static void the_placement_preview_shows_the_joints_unless_it_is_blocked(void **state) {
    Easel *easel = build(state, "#");
    Ghost ghosts[] = {{WALL, .at = point_at(29.5F, 22.5F)}, {WALL, .at = point_at(30.5F, 22.5F)}};
    easel->scene.ghosts = ghosts;
    easel->scene.ghost_count = COUNT_OF(ghosts);
    assert_arms(easel, 0, 0, 4);
    ghosts[1].blocked = true;
    assert_arms(easel, 0, 0, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(arms_meet_along_sides_and_at_corners),
        EASEL_TEST(a_corner_that_a_wall_leads_round_is_not_cut),
        EASEL_TEST(only_walls_of_one_owner_join),
        EASEL_TEST(a_wall_reaches_a_gate_and_a_tower_of_other_sizes),
        EASEL_TEST(remembered_walls_join_and_a_fallen_one_leaves_a_gap),
        EASEL_TEST(the_placement_preview_shows_the_joints_unless_it_is_blocked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
