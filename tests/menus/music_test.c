/* The app's music, heard through its menus. */
#include "menus/visit.h"

#define GAME MYRIAD_SOURCE_DIR "/game"

/* The peak of the last quarter of a second, out of two. */
static float listen(Visit *visit) {
    enum { FRAMES = MIXER_RATE / 4 };
    static float stereo[2 * FRAMES];
    for (int i = 0; i < 8; i++) {
        visit_settle(visit);
        sounds_mix(visit->app->sounds, stereo, FRAMES);
    }
    float peak = 0;
    for (int i = 0; i < 2 * FRAMES; i++) peak = fmaxf(peak, fabsf(stereo[i]));
    return peak;
}

static void the_menu_has_music_at_the_volume_of_its_settings(void **state) {
    const char *path = "game/music/menu/a.opus";
    FileContents music;
    Diag diag = {0};
    assert_true(file_read(*state, GAME "/music/menu/myriad.opus", 1 << 20, &music, &diag) &&
                folder_make_for(path, &diag) && file_replace(path, music.bytes, music.size, &diag));
    Visit *visit = visit_begin(*state);
    assert_true(listen(visit) > 0.01F);
    visit_click(visit, "Settings");
    visit_click(visit, "Volume, music and voices");
    visit_click(visit, "Music");
    assert_true(visit_shows(visit, "volumes"));
    assert_in_range(visit->app->settings.part_volume_percents[VOLUME_MUSIC], 40, 60);
    visit->app->settings.part_volume_percents[VOLUME_MUSIC] = 0;
    assert_true(listen(visit) == 0);
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(the_menu_has_music_at_the_volume_of_its_settings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
