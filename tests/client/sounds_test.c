#include "client/event_log.h"
#include "client/sounds.h"
#include "match/match.h"
#include "os/file.h"
#include "project/game.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

#define GAME MYRIAD_SOURCE_DIR "/game"

static const char RULES[] = "[unit gun]\nhealth = 100000\nsight = 8\nweapon = gun\n"
                            "[unit twin]\ninherits = gun\n"
                            "[weapon gun]\ndamage = 1\nrange = 6\nprojectile_speed = 20\nsound = sounds/rifle.wav\n"
                            "[weapon quiet]\ndamage = 1\nrange = 6\n";

typedef struct Loudness {
    float left, right;
} Loudness;

static Rules *make_rules(Arena *arena) {
    Rules *rules = ARENA_NEW(arena, Rules);
    assert_true(rules_parse(arena, &(TextFile){"f", RULES, strlen(RULES)}, 1, rules, &(Diag){0}));
    return rules;
}

static Sounds *load(Arena *arena) {
    Diag errors = {0};
    Sounds *sounds = sounds_load(make_rules(arena), &(GameFolder){.own = GAME}, &errors);
    assert_string_equal(errors.text, "");
    return sounds;
}

static Camera camera_over(float x, float z) {
    return (Camera){.width = 800, .height = 600, .focus = {{x, 0, z}}, .distance = 30};
}

/* The peaks over so many ticks. */
static Loudness listen(Sounds *sounds, int ticks) {
    enum { FRAMES = MIXER_RATE / TICKS_PER_SECOND };
    float stereo[FRAMES][2];
    Loudness peaks = {0};
    for (int tick = 0; tick < ticks; tick++) {
        sounds_mix(sounds, *stereo, FRAMES);
        for (int frame = 0; frame < FRAMES; frame++)
            peaks = (Loudness){fmaxf(peaks.left, fabsf(stereo[frame][0])), fmaxf(peaks.right, fabsf(stereo[frame][1]))};
    }
    return peaks;
}

/* As player 1, for two seconds. */
static Loudness hear(Sounds *sounds, Camera camera, EventKind kind, int8_t player, int32_t x) {
    TimedEvent timed = {.event = {(uint8_t)kind, .player = player, .at = {x * FIXED_ONE, 50 * FIXED_ONE}}};
    sounds_hear(sounds, &camera, 1, &timed, 1);
    return listen(sounds, 2 * TICKS_PER_SECOND);
}

static void a_shot_sounds_like_the_weapon_that_fired(void **state) {
    Sounds *sounds = load(*state);
    Camera camera = camera_over(50, 50);
    TimedEvent shot = {.event = {EVENT_SHOT, .subject = 1, .at = {50 * FIXED_ONE, 50 * FIXED_ONE}}};
    sounds_hear(sounds, &camera, 1, &shot, 1);
    assert_true(listen(sounds, TICKS_PER_SECOND).left == 0);
    assert_true(hear(sounds, camera, EVENT_SHOT, 2, 50).left > 0);
    sounds_free(sounds);
}

static void a_shot_is_heard_where_the_screen_shows_it(void **state) {
    Sounds *sounds = load(*state);
    Camera camera = camera_over(50, 50);
    Loudness middle = hear(sounds, camera, EVENT_SHOT, 2, 50);
    Loudness east = hear(sounds, camera, EVENT_SHOT, 2, 64);
    assert_true(middle.left > 0.05F);
    assert_float_equal(middle.left, middle.right, 1e-4F);
    assert_true(east.right > 2 * east.left && east.right < middle.right);
    assert_true(hear(sounds, camera, EVENT_SHOT, 2, 150).right == 0);

    camera.distance = 120;
    assert_true(hear(sounds, camera, EVENT_SHOT, 2, 50).left < middle.left / 2);
    sounds_free(sounds);
}

static void the_sides_turn_with_the_camera(void **state) {
    Sounds *sounds = load(*state);
    Terrain terrain = terrain_make(*state, 100, 100);
    Surface surface = surface_make(*state, &terrain);
    for (int eighth = 0; eighth < 8; eighth++) {
        Camera camera = camera_over(50, 50);
        camera.surface = &surface;
        camera.pitch = 1;
        camera.yaw = (float)eighth * GLM_PIf / 4;
        vec3s right = camera_level_point(&camera, (vec2s){{750, 300}});
        TimedEvent shot = {.event = {EVENT_SHOT, .at = {(Fixed)(right.x * FIXED_ONE), (Fixed)(right.z * FIXED_ONE)}}};
        sounds_hear(sounds, &camera, 1, &shot, 1);
        Loudness heard = listen(sounds, TICKS_PER_SECOND);
        assert_true(heard.right > 2 * heard.left);
    }
    sounds_free(sounds);
}

/* With the camera on a fight between players 2 and 3. */
static float hear_fight(Arena *arena, const char *watcher) {
    const char *text =
        arena_format(arena, "MYRIAD_LEVEL 1\nsize 64 16\nspawn 2 gun 50 8\nspawn 3 gun 54 8\n%s", watcher);
    Level level;
    Diag diag = {0};
    assert_true(level_parse(arena, "f", text, strlen(text), &level, &diag));
    Match *match = match_create(&(MatchDesc){&level, .rules = make_rules(arena)}, &diag);
    assert_non_null(match);
    View view = match_make_view(match, arena);
    EventLog log = event_log_make(arena, &view);
    Sounds *sounds = load(arena);
    Camera camera = camera_over(52, 8);
    float peak = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        match_step(match);
        match_view(match, 1, &view);
        event_log_clear(&log);
        event_log_add(&log, &view);
        sounds_hear(sounds, &camera, 1, log.events, log.count);
        peak = fmaxf(peak, listen(sounds, 1).left);
    }
    sounds_free(sounds);
    match_destroy(match);
    return peak;
}

static void a_fight_in_the_fog_makes_no_sound(void **state) {
    assert_true(hear_fight(*state, "spawn 1 gun 38 8") == 0);
    assert_true(hear_fight(*state, "spawn 1 gun 38 8\nteam 2 1") > 0.05F);
}

static void news_reaches_only_its_own_player_wherever_the_camera_is(void **state) {
    Sounds *sounds = load(*state);
    static const EventKind NEWS[] = {EVENT_REFUSED, EVENT_FINISHED, EVENT_ATTACKED};
    for (int index = 0; index < COUNT_OF(NEWS); index++) {
        assert_true(hear(sounds, camera_over(50, 50), NEWS[index], 2, 50).left == 0);
        assert_true(hear(sounds, camera_over(50, 50), NEWS[index], 1, 500).left > 0.05F);
    }
    sounds_free(sounds);
}

static int count_alarms(Arena *arena, int32_t fight_x) {
    Sounds *sounds = load(arena);
    int alarms = 0;
    for (int seconds = 0; seconds < 20; seconds += 2)
        alarms += hear(sounds, camera_over(50, 50), EVENT_ATTACKED, 1, fight_x).left > 0;
    sounds_free(sounds);
    return alarms;
}

static void the_alarm_repeats_seldom_and_not_for_a_fight_in_view(void **state) {
    assert_int_equal(count_alarms(*state, 500), 2);
    assert_int_equal(count_alarms(*state, 50), 1);
}

static void a_missing_or_broken_file_is_named_once_and_the_rest_still_sound(void **state) {
    FileContents click;
    Diag errors = {0};
    scratch_write("mine/sounds/rifle.wav", "not a sound");
    assert_true(file_read(*state, GAME "/sounds/click.wav", 1 << 20, &click, &errors));
    assert_true(file_replace("mine/sounds/Click.WAV", click.bytes, click.size, &errors));
    Sounds *sounds = sounds_load(make_rules(*state), &(GameFolder){.own = "mine"}, &errors);
    assert_contains(errors.text, "mine/sounds/rifle.wav: error: cannot read the sound");
    assert_null(strstr(strstr(errors.text, "rifle.wav") + 1, "rifle.wav"));

    sounds_cue(sounds, CUE_VICTORY);
    assert_true(hear(sounds, camera_over(50, 50), EVENT_SHOT, 2, 50).left == 0);
    sounds_cue(sounds, CUE_CLICK);
    assert_true(listen(sounds, 1).left > 0.05F);
    sounds_free(sounds);
}

static void the_default_game_has_every_sound_that_it_names(void **state) {
    Rules rules;
    Diag errors = {0};
    assert_true(game_load_rules(*state, &(GameFolder){.own = GAME}, &rules, &errors));
    sounds_free(sounds_load(&rules, &(GameFolder){.own = GAME}, &errors));
    assert_string_equal(errors.text, "");
}

static void copy_sound(Arena *arena, const char *name, const char *path) {
    FileContents contents;
    assert_true(file_read(arena, arena_format(arena, GAME "/sounds/%s", name), TEXT_MAX_SIZE, &contents, &(Diag){0}) &&
                folder_make_for(path, &(Diag){0}) && file_replace(path, contents.bytes, contents.size, &(Diag){0}));
}

/* How loud the click still is a third of a second on, after which it dies away. */
static float click_tail(Sounds *sounds) {
    sounds_cue(sounds, CUE_CLICK);
    listen(sounds, 10);
    return listen(sounds, 5 * TICKS_PER_SECOND).left;
}

static void a_reload_takes_a_new_sound_and_keeps_it_over_a_broken_one(void **state) {
    const GameFolder here = {.own = "."};
    const Rules *rules = make_rules(*state);
    Diag errors = {0};
    copy_sound(*state, "rifle.wav", "sounds/rifle.wav");
    copy_sound(*state, "click.wav", "sounds/click.wav");
    Sounds *sounds = sounds_load(rules, &here, &errors);
    assert_true(click_tail(sounds) < 0.001F);
    copy_sound(*state, "victory.wav", "sounds/click.wav");
    sounds_reload(sounds, rules, &here, &errors);
    assert_string_equal(errors.text, "");
    assert_true(click_tail(sounds) > 0.01F);
    scratch_write("sounds/click.wav", "RIF");
    sounds_reload(sounds, rules, &here, &errors);
    assert_contains(errors.text, "click.wav");
    assert_true(click_tail(sounds) > 0.01F);
    sounds_free(sounds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_shot_sounds_like_the_weapon_that_fired),
        SCRATCH_TEST(a_shot_is_heard_where_the_screen_shows_it),
        SCRATCH_TEST(the_sides_turn_with_the_camera),
        SCRATCH_TEST(a_fight_in_the_fog_makes_no_sound),
        SCRATCH_TEST(news_reaches_only_its_own_player_wherever_the_camera_is),
        SCRATCH_TEST(the_alarm_repeats_seldom_and_not_for_a_fight_in_view),
        SCRATCH_TEST(a_missing_or_broken_file_is_named_once_and_the_rest_still_sound),
        SCRATCH_TEST(the_default_game_has_every_sound_that_it_names),
        SCRATCH_TEST(a_reload_takes_a_new_sound_and_keeps_it_over_a_broken_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
