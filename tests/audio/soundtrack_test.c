/* Music, ambience, speech and voices as the client plays them. Each file of the game is a tone of its own. */
#include "audio/tones.h"
#include "client/sounds.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

enum { STEPS_PER_SECOND = 10, STEP_FRAMES = MIXER_RATE / STEPS_PER_SECOND };
enum { MENU = 200, CALM = 300, CALM_TOO = 400, BATTLE = 500, BOSS = 600, WIND = 700, LINE = 800, LINE_TOO = 900 };

static const char RULES[] =
    "[unit mute]\nhealth = 1\n[unit talker]\nhealth = 1\nvoice = Bot\n[weapon gun]\ndamage = 1\nrange = 6\n";

typedef struct Player {
    Sounds *sounds;
    bool in_match;
    const char *language;
    Diag errors;
    float stereo[2 * STEP_FRAMES]; /* of the last step */
} Player;

static void write_tone(const char *path, float hertz, float seconds) {
    tone_write(path, (ToneDesc){{hertz}, .seconds = seconds});
}

static void write_moods(void) {
    write_tone("game/music/menu/a.wav", MENU, 1);
    write_tone("game/music/calm/a.wav", CALM, 1);
    write_tone("game/music/Battle/a.wav", BATTLE, 1);
}

static Player *begin(Arena *arena, GameFolder game) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Player *player = ARENA_NEW(arena, Player);
    assert_true(rules_parse(arena, &(TextFile){"f", RULES, strlen(RULES)}, 1, rules, &player->errors));
    player->sounds = sounds_load(rules, &game, &player->errors);
    player->language = "";
    return player;
}

static void step(Player *player, int shots) {
    TimedEvent events[100] = {0};
    for (int i = 0; i < shots; i++) events[i].event.kind = EVENT_SHOT;
    if (player->in_match)
        sounds_hear(player->sounds, &(Camera){.width = 8, .height = 6, .distance = 30}, 1, events, shots);
    Diag errors = {0};
    if (sounds_step(player->sounds, player->language, &errors)) diag_append(&player->errors, &errors);
    sounds_mix(player->sounds, player->stereo, STEP_FRAMES);
}

static void play(Player *player, float seconds) {
    for (long i = lroundf(seconds * STEPS_PER_SECOND); i > 0; i--) step(player, 0);
}

/* 1 for a file that plays as it is. */
static float level(const Player *player, float hertz) {
    return tone_level(player->stereo, STEP_FRAMES, 0, hertz) / TONE_LEVEL;
}

#define assert_level(player, hertz, expected) assert_float_equal(level(player, hertz), expected, 0.03F)

static void the_music_follows_the_menu_the_calm_and_the_battle(void **state) {
    write_moods();
    write_tone("game/ambience/a.wav", WIND, 1);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    play(player, 2.5F);
    assert_level(player, MENU, 1);
    assert_level(player, WIND, 0);
    player->in_match = true;
    for (int second = 0; second < 15; second++) {
        step(player, 1);
        play(player, 0.9F);
    }
    assert_level(player, MENU, 0);
    assert_level(player, CALM, 1);
    assert_level(player, WIND, 1);

    step(player, 100);
    play(player, 15);
    assert_level(player, CALM, 0);
    assert_level(player, BATTLE, 1);
    play(player, 6);
    assert_level(player, CALM, 1);
    assert_level(player, BATTLE, 0);
    sounds_free(player->sounds);
}

static void a_playlist_goes_round_and_its_tracks_cross_fade_at_one_loudness(void **state) {
    write_tone("game/music/1.wav", CALM, 4);
    scratch_write("game/music/2.wav", "not a sound");
    scratch_write("game/music/notes.txt", "not played");
    write_tone("game/music/3.wav", CALM_TOO, 4);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    play(player, 1);
    int together = 0;
    int changes = 0;
    bool first = true;
    for (int i = 0; i < 10 * STEPS_PER_SECOND; i++) {
        step(player, 0);
        assert_float_equal(hypotf(level(player, CALM), level(player, CALM_TOO)), 1, 0.06F);
        together += level(player, CALM) > 0.3F && level(player, CALM_TOO) > 0.3F;
        changes += first != (level(player, CALM) > level(player, CALM_TOO));
        first = level(player, CALM) > level(player, CALM_TOO);
    }
    assert_true(changes == 3 && together >= 3 * 4);
    assert_int_equal(player->errors.count, 1);
    assert_error(&player->errors, "game/music/2.wav", "cannot read the sound");
    sounds_free(player->sounds);
}

static void a_script_chooses_the_music_until_the_match_ends(void **state) {
    write_moods();
    write_tone("game/music/boss/a.wav", BOSS, 1);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    player->in_match = true;
    sounds_play_music(player->sounds, "boss");
    step(player, 100);
    play(player, 1);
    assert_level(player, BOSS, 1);
    sounds_play_music(player->sounds, "none");
    play(player, 3.2F);
    assert_true(level(player, BOSS) == 0);
    sounds_play_music(player->sounds, "bos");
    play(player, 1);
    assert_level(player, BATTLE, 1);
    assert_contains(player->errors.text,
                    "no playlist `bos`, which would be a folder of audio files in `music`; did you mean `boss`");
    sounds_play_music(player->sounds, "boss");
    sounds_end_match(player->sounds);
    play(player, 1);
    assert_level(player, CALM, 1);
    sounds_free(player->sounds);
}

static void a_games_own_music_replaces_all_the_moods_of_its_base(void **state) {
    write_moods();
    write_tone("mod/music/boss/a.wav", BOSS, 1);
    write_tone("mine/music/calm/b.wav", CALM_TOO, 1);
    for (int mine = 0; mine < 2; mine++) {
        Player *player = begin(*state, (GameFolder){mine ? "mine" : "mod", .base = "game"});
        play(player, 1);
        assert_level(player, mine ? CALM_TOO : MENU, 1);
        sounds_free(player->sounds);
    }
}

static void speech_is_in_the_players_language_and_ducks_the_music(void **state) {
    write_moods();
    write_tone("game/speech/one/hello.wav", LINE, 1);
    write_tone("game/speech/de/one/hello.wav", LINE_TOO, 1);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    for (int german = 0; german < 2; german++) {
        player->language = german ? "de" : "fr";
        play(player, 2.5F);
        assert_level(player, MENU, 1);
        assert_false(sounds_is_speaking(player->sounds));
        sounds_play_speech(player->sounds, "one/hello");
        play(player, 0.8F);
        assert_true(sounds_is_speaking(player->sounds));
        assert_level(player, german ? LINE_TOO : LINE, 1);
        assert_level(player, MENU, 0.3F);
    }
    sounds_play_speech(player->sounds, "../music/menu/a");
    play(player, 0.2F);
    assert_level(player, LINE_TOO, 0);
    assert_contains(player->errors.text, "there is no speech");
    sounds_free(player->sounds);
}

static void a_named_sound_has_its_place_and_each_part_its_own_volume(void **state) {
    static const float TONES[VOLUME_COUNT] = {[VOLUME_MUSIC] = CALM,
                                              [VOLUME_AMBIENCE] = WIND,
                                              [VOLUME_EFFECTS] = BOSS,
                                              [VOLUME_VOICES] = LINE_TOO,
                                              [VOLUME_SPEECH] = LINE};
    write_moods();
    write_tone("game/ambience/a.wav", WIND, 1);
    write_tone("game/sounds/horn.wav", BOSS, 0.3F);
    write_tone("game/speech/hello.wav", LINE, 0.3F);
    write_tone("game/voices/bot/select.wav", LINE_TOO, 0.3F);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    player->in_match = true;
    for (int muted = 0; muted < VOLUME_COUNT; muted++) {
        for (int part = 0; part < VOLUME_COUNT; part++)
            sounds_set_part_volume(player->sounds, (Volume)part, part == muted ? 0 : 0.8F);
        play(player, 1);
        sounds_utter(player->sounds, 1, UTTER_SELECT);
        sounds_play_named(player->sounds, "horn", NULL);
        sounds_play_speech(player->sounds, "hello");
        play(player, 0.2F);
        for (int part = 0; part < VOLUME_COUNT; part++)
            assert_int_equal(level(player, TONES[part]) < 0.05F, part == muted);
    }
    play(player, 1);
    sounds_play_named(player->sounds, "horn", &(Point){10 * FIXED_ONE, 0});
    step(player, 0);
    assert_true(tone_level(player->stereo, STEP_FRAMES, 1, BOSS) / TONE_LEVEL > 1.5F * level(player, BOSS));
    assert_string_equal(player->errors.text, "");
    sounds_free(player->sounds);
}

static void one_unit_speaks_at_a_time_and_never_one_line_twice_running(void **state) {
    write_tone("game/voices/bot/order-1.wav", LINE, 0.3F);
    write_tone("game/voices/bot/Order 2.wav", LINE_TOO, 0.3F);
    write_tone("game/voices/bot/ready.wav", BOSS, 0.3F);
    Player *player = begin(*state, (GameFolder){.own = "game"});
    bool first = false;
    for (int i = 0; i < 8; i++) {
        sounds_utter(player->sounds, 0, UTTER_READY);
        sounds_utter(player->sounds, 1, UTTER_SELECT);
        sounds_utter(player->sounds, 1, i % 3 ? UTTER_ORDER : UTTER_ATTACK);
        sounds_utter(player->sounds, 1, UTTER_ORDER);
        step(player, 0);
        assert_float_equal(level(player, LINE) + level(player, LINE_TOO), 0.71F, 0.03F);
        assert_true(!i || first != (level(player, LINE) > 0.5F));
        first = level(player, LINE) > 0.5F;
        play(player, 0.6F);
    }
    int announced = 0;
    for (int second = 0; second < 10; second++) {
        TimedEvent finished = {.event = {EVENT_FINISHED, .player = 1, .subject = 1}};
        sounds_hear(player->sounds, &(Camera){.width = 8, .height = 6, .distance = 30}, 1, &finished, 1);
        step(player, 0);
        announced += level(player, BOSS) > 0.5F;
        play(player, 0.9F);
    }
    assert_int_equal(announced, 2);
    sounds_free(player->sounds);
}

static void a_reload_plays_on_unless_the_track_has_changed(void **state) {
    const GameFolder game = {.own = "game"};
    write_moods();
    Player *player = begin(*state, game);
    play(player, 1);
    sounds_reload(player->sounds, sounds_rules(player->sounds), &game, &player->errors);
    for (int i = 0; i < 3; i++) {
        step(player, 0);
        assert_level(player, MENU, 1);
    }
    assert_true(file_remove("game/music/menu/a.wav", &player->errors));
    write_tone("game/music/menu/a.wav", BOSS, 2);
    sounds_reload(player->sounds, sounds_rules(player->sounds), &game, &player->errors);
    play(player, 1);
    assert_level(player, MENU, 0);
    assert_level(player, BOSS, 1);
    sounds_free(player->sounds);
}

static char asked[64];

static void note_request(const char *address, const char *path) {
    assert_string_equal(path, "game/music/Battle/a.wav");
    (void)snprintf(asked, sizeof asked, "%s", address);
}

static void a_browser_asks_for_a_track_when_it_is_due_and_plays_the_last_one_meanwhile(void **state) {
    const char *path = "game/music/Battle/a.wav";
    FileContents file;
    write_moods();
    assert_true(file_read(*state, path, 1 << 20, &file, &(Diag){0}));
    PackEntry entry = {path, {(const uint8_t *)file.bytes, file.size}, .is_deferred = true};
    PackEntries bundled = {&entry, 1};
    const PackEntry *real = deferred_files_split(*state, &bundled).items;
    assert_true(file_replace(path, bundled.items->contents.at, bundled.items->contents.size, &(Diag){0}));

    Player *player = begin(*state, (GameFolder){.own = "game"});
    sounds_set_fetcher(player->sounds, note_request);
    player->in_match = true;
    play(player, 1);
    assert_string_equal(asked, "");
    step(player, 100);
    play(player, 1);
    assert_string_equal(asked, real->name);
    assert_level(player, CALM, 1);
    assert_true(file_replace(path, real->contents.at, real->contents.size, &(Diag){0}));
    play(player, 1);
    assert_level(player, BATTLE, 1);
    assert_string_equal(player->errors.text, "");
    sounds_free(player->sounds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_music_follows_the_menu_the_calm_and_the_battle),
        SCRATCH_TEST(a_playlist_goes_round_and_its_tracks_cross_fade_at_one_loudness),
        SCRATCH_TEST(a_script_chooses_the_music_until_the_match_ends),
        SCRATCH_TEST(a_games_own_music_replaces_all_the_moods_of_its_base),
        SCRATCH_TEST(speech_is_in_the_players_language_and_ducks_the_music),
        SCRATCH_TEST(a_named_sound_has_its_place_and_each_part_its_own_volume),
        SCRATCH_TEST(one_unit_speaks_at_a_time_and_never_one_line_twice_running),
        SCRATCH_TEST(a_reload_plays_on_unless_the_track_has_changed),
        SCRATCH_TEST(a_browser_asks_for_a_track_when_it_is_due_and_plays_the_last_one_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
