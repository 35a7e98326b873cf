/* A ClientState through its encoding and into another match ui. */
#include "base/archive.h"
#include "client/pilot.h"

#define ARMIES BASE_LEVEL "spawn 1 archer 28 34 3 1\nspawn 1 serf 33 34\nspawn 2 serf 38 24\n"

static void resume_from(Pilot *pilot, Bytes saved) {
    pilot->session.state = (ClientState){0};
    assert_true(session_begin(&pilot->session, &pilot->arena, (CameraPlace){0}, saved));
    pilot_rebuild(pilot);
}

static void what_a_player_has_set_comes_back_from_its_encoding(void **state) {
    Pilot *pilot = pilot_start(*state, ARMIES);
    pilot_key(pilot, KEY_F2);
    pilot->input.control = true;
    pilot_key(pilot, '4');
    pilot->input.control = false;
    pilot_select(pilot, "serf");
    const int keys[] = {'-', KEY_F4, KEY_F3};
    for (int i = 0; i < COUNT_OF(keys); i++) pilot_key(pilot, keys[i]);
    camera_orbit(&pilot->match_ui->camera, 2, 0.25F);
    pilot->controls->dispatch.match_speed = true;
    pilot_frame(pilot);

    const ClientState *now = &pilot->session.state;
    ClientState before = *now;
    resume_from(pilot, client_state_encode(now, &pilot->arena));
    CameraPlace camera_place = camera_get_place(&pilot->match_ui->camera);
    assert_memory_equal(&camera_place, &before.camera, sizeof camera_place);
    assert_true(pilot_reads(pilot, "75%") && pilot_reads(pilot, "Paused") && now->overlay == OVERLAY_ROUTES);
    assert_true(pilot->controls->dispatch.match_speed);
    assert_int_equal(pilot_selected(pilot, "serf"), 1);
    pilot_key(pilot, '4');
    assert_int_equal(pilot_selected(pilot, "archer"), 3);
}

static void a_restored_selection_holds_only_the_players_own_units(void **state) {
    Pilot *pilot = pilot_start(*state, ARMIES);
    const UnitId *ids = pilot->view.units.id;
    UnitId selected[] = {ids[pilot_row(pilot, 2, "serf")], ids[pilot_row(pilot, 1, "archer")], -1};
    ByteWriter writer = {.arena = &pilot->arena};
    archive_put(&writer, "selected", COLUMN_OF(selected, COUNT_OF(selected)));
    archive_put(&writer, "focus", COLUMN_OF((char[]){"no such type"}, 12));
    archive_put(&writer, "member.id", COLUMN_OF(&(UnitId){-1}, 1));
    archive_put(&writer, "member.groups", COLUMN_OF(&(uint16_t){1}, 1));
    resume_from(pilot, (Bytes){writer.bytes, writer.size});
    assert_int_equal(pilot->controls->selection.count, 1);
    assert_int_equal(pilot_selected(pilot, "archer"), 1);
}

static bool decodes(const char *name, ArchiveColumn column) {
    Arena arena = {0};
    ByteWriter writer = {.arena = &arena};
    archive_put(&writer, name, column);
    bool whole = client_state_decode((Bytes){writer.bytes, writer.size}, &arena, 16, &(ClientState){0});
    arena_free(&arena);
    return whole;
}

static void a_value_that_no_player_could_set_is_refused_and_an_unknown_entry_is_skipped(void **state) {
    (void)state;
    assert_true(decodes("of a later version", COLUMN_OF(&(int32_t){7}, 1)));
    assert_false(decodes("speed_percent", COLUMN_OF(&(int32_t){0}, 1)));
    assert_false(decodes("overlay", COLUMN_OF(&(int32_t){OVERLAY_COUNT}, 1)));
    assert_false(decodes("paused", COLUMN_OF(&(uint8_t){2}, 1)));
    assert_false(decodes("camera.yaw", COLUMN_OF(&(float){NAN}, 1)));
    assert_false(decodes("member.groups", COLUMN_OF(&(uint16_t){1}, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(what_a_player_has_set_comes_back_from_its_encoding),
        PILOT_TEST(a_restored_selection_holds_only_the_players_own_units),
        cmocka_unit_test(a_value_that_no_player_could_set_is_refused_and_an_unknown_entry_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
