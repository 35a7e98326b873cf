/* The default game's music and ambience. The menu has the game's theme, which the first battle piece quotes. score.h
 * explains the notation. */
#include "base/fixed.h"
#include "orchestra.h"
#include "score.h"

// clang-format off
#define CHORDS "abc - - -"
#define ROOTS "a - - -"
#define CRASH "x . . . | . . . . | . . . . | . . . . | . . . . | . . . . | . . . . | . . . ."

#define THEME_START "5, - 1 - 3 - - 2 | 1 - - - - - 6, 1 | 3 - - 5 5 - 4 3 | 2 - - - - - . . | " \
                    "5, - 1 - 3 - - 5 | 6 - - - 5 - 3 - | "
#define THEME_OPEN THEME_START "4 - - 3 1 - 3 4 | 5 - - - 2 - 7#, -"
#define THEME_CLOSED THEME_START "4 - 3 1 2 - 7#, - | 1 - - - - - . ."
#define THEME_CLOSED_CHORDS "1 6 3 7 1 6 4/5M 1"
#define THEME_BRIDGE "1' - - - - - 7 6 | 7 - - - 4 - - - | 5 - - 7 7 - 1' 7 | 6 - - - 3 - - - | " \
                     "4 - 6 - 1' - - 7 | 5 - - - 3 - 1 - | 3 - - - 1 - 3 - | 2 - - - - - . ."
#define THEME_HINT "5, - 1 - 3 - - 2 | 1 - - - . . . . | . . . . 5 - 4 3 | 2 - - - . . . ."
#define THEME_RIPPLE "a c a' c b' c a' c"
#define THEME_BASS "a - - - - - a? -"
#define THEME_MARCH "x! . . x? x . . . | x! . . x? x . x? x?"

#define SURVEY_START ". . 3 5 2' - 1' - | 7 - - 5 - - . . | . . 3 5 1' - 7 1' | 6 - - - - - . . | " \
                     ". . 3 5 2' - 3' - | 2' - - 7 - - 5 - | "
#define SURVEY_OPEN SURVEY_START "6 - 1' - 3' - - 1' | 2' - - - - - . ."
#define SURVEY_CLOSED SURVEY_START "6 - 1' - 2' - - 7 | 1' - - - - - . ."
#define SURVEY_BRIDGE "3' - - - - - 2' 1' | 1' - - - 6 - - - | 5 - - - 1' - 3' - | 2' - - - - - . . | " \
                      "4' - - - - - 3' 2' | 3' - - - 1' - - - | 6 - - - 1' - 6 - | 5 - - - - - . ."
#define SURVEY_PULSE "a . c a'? . b' c? ."
#define SURVEY_BASS "a - - a? - - c, -"
#define SURVEY_STARS ". . . . c - - - | . . b - - - . ."

#define SHADOWS_START "5 - - - 4 3 | 5 - - - 1' - | 6 - - - - - | 4 - - - . . | "
#define SHADOWS_CLOSED SHADOWS_START "3 - 5 - 7 - | 4 - - 3 2 - | 1 - - - - - | - - . . . ."
#define SHADOWS_OPEN SHADOWS_START "5 - 7 - 3' - | 2' - - 1' 7 - | 5 - - - - - | - - . . . ."
#define SHADOWS_RISE "7 - - - 1' 2' | 3' - - - 7 - | 2' - - - - - | 7 - 4 - 7 - | "
#define SHADOWS_BRIDGE SHADOWS_RISE "1' - - - 7 6 | 4 - 6 - 1' - | 5 - - - - - | - - . . . ."
#define SHADOWS_PEAK SHADOWS_RISE "1' - - - 2' 3' | 4' - - - 3' - | 2' - - - - - | - - - - . ."
#define SHADOWS_HARP "a! c a' b' a'? c? | a c a' c' b'? a'?"
#define SHADOWS_CHORDS "abc - - | - - -"
#define SHADOWS_BASS "a - - | - - c,?"

#define ADVANCE_CALL "1 - - 1 5 - - - | 4 3 2 3 1 - - - | 1 - - 1 6 - - - | 7 - - 5 4 - - - | " \
                     "1 - - 1 5 - - - | 4 3 4 5 1' - - - | 1' - - 7 6 - 4 - | 5 - - - - - . ."
#define ADVANCE_ANSWER "3' - - - - - 1' - | 2' - - - 7 - - - | 1' - - 2' 3' - 1' - | 7 - - - 5 - - - | " \
                       "6 - - 1' 3' - - - | 4' - - 3' 2' - 7 - | 1' - - - - - - - | 7# - - - - - . ."
#define ADVANCE_GALLOP "a! . a a c . a a b! . a a c . b a"
#define ADVANCE_BASS "a! a a? a a! a a'? a"
#define ADVANCE_KICK "5 . . 5? 5 . . ."
#define BACKBEAT ". . . . x . . . . . . . x . . . | "
#define BACKBEAT_AND_FILL BACKBEAT BACKBEAT BACKBEAT ". . . . x . . x? . . x? . x x? x x"
#define WAR_DRUMS "1! . . 5,? . . 1 . 5, . . . 1? . 5, . | 1! . . 5,? . . 1 . 5, . 5? 5? 3 3? 1 5,"

#define IRON_TUNE "5 - - 3 - - 1 - | 3 - - 5 - - 7 - | 7 - - 4 - - 2 - | 4 - - - - - . . | " \
                  "5 - - 3 - - 1 - | 3 - - 5 - - 7 - | 1' - - 6 - - 3 - | 5 - - - - - . ."
#define IRON_BRIDGE "1' - - - - - 6 1' | 3' - - - - - 2' 1' | 5 - - - 1' - - - | 7 - - - - - . . | " \
                    "1' - - - - - 6 1' | 3' - - - 4' - 3' - | 2' - - - - - - - | 4' - - 3' - - 2' -"
#define IRON_BASS "a! - a? a - a? a' - a! - a? a - a? c a'?"
#define IRON_ARPEGGIO "a! c a' c! a' b' a'! c a c! a' b' c'! b' a' c"
#define IRON_KICK "5 . . 5 . . 5? ."
#define IRON_ANVIL ". . . . . . x . | . . . x? . . x ."

/* The longer patterns are joined from pieces. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const Score SCORES[] = {
    {"music/menu/myriad", 84, 4, KEY_D, MINOR, -19, 3,
     {"1 6 3 7", "1 6 3 7 1 6 4 5s/5M", "6 7 3 6 4 1 6 7", THEME_CLOSED_CHORDS},
     {{&HORN, 4, 2, 0, {NULL, THEME_OPEN, NULL, THEME_CLOSED}, -0.1F, .reverb = 0.45F},
      {&STRINGS, 4, 2, -0.5F, {[2] = THEME_BRIDGE}, 0.1F, .reverb = 0.5F},
      {&BELL, 5, 2, -8, {THEME_HINT, [3] = THEME_CLOSED},
       0.3F, 0.6F, .echo = 0.25F},
      {&PAD, 3, 1, -4, {CHORDS, CHORDS, CHORDS, CHORDS}, .reverb = 0.5F, .close = true},
      {&HARP, 3, 2, -5, {THEME_RIPPLE, THEME_RIPPLE, THEME_RIPPLE, THEME_RIPPLE}, -0.35F, .reverb = 0.4F},
      {&SOFT_BASS, 2, 2, -4.5F, {"a? - - - - - - -", THEME_BASS, THEME_BASS, THEME_BASS}, .reverb = 0},
      {&TOM, 2, 2, -9, {NULL, NULL, "x . . . . . . x?", THEME_MARCH}, 0.1F, .reverb = 0.5F},
      {&CYMBAL, 4, 1, -19, {[2] = CRASH, CRASH}, 0.2F, .reverb = 0.4F}}},

    {"music/calm/1-survey", 78, 4, KEY_F, MAJOR, -21, 3.4F,
     {"1 4 1 4", "1 5 6 4 1 3 4 5s/5", "6 4 1 5 2 6 4 5", "1 5 6 4 1 3 4/5 1", "6 4 2 5s/5"},
     {{&ELECTRIC_PIANO, 4, 2, 0, {NULL, SURVEY_OPEN, NULL, SURVEY_CLOSED}, 0.1F, 0.4F, .echo = 0.18F},
      {&FLUTE, 4, 2, -1, {[2] = SURVEY_BRIDGE}, -0.15F, .reverb = 0.5F},
      {&STRINGS, 4, 1, -9, {[3] = "b - - -"}, -0.3F, .reverb = 0.6F},
      {&BELL, 5, 2, -9, {SURVEY_STARS, [4] = SURVEY_STARS}, 0.35F, 0.7F, .echo = 0.35F},
      {&PAD, 3, 1, -4, {CHORDS, CHORDS, CHORDS, CHORDS, CHORDS}, .reverb = 0.5F, .close = true},
      {&SYNTH_PLUCK, 3, 2, -7, {SURVEY_PULSE, SURVEY_PULSE, THEME_RIPPLE, SURVEY_PULSE, SURVEY_PULSE}, -0.3F, 0.3F,
       .echo = 0.35F},
      {&SOFT_BASS, 2, 2, -4.5F, {NULL, THEME_BASS, SURVEY_BASS, SURVEY_BASS, "a? - - - - - - -"}, .reverb = 0},
      {&KICK, 1, 2, -13, {[2] = "x . . x? . . . .", "x . . x? . . x? ."}, .reverb = 0},
      {&SHAKER, 4, 4, -21, {[2] = "x? . x .", "x? . x x?"}, 0.4F, .reverb = 0.2F}}},

    {"music/calm/2-long-shadows", 100, 3, KEY_E, DORIAN, -21, 3.2F,
     {"1 1 4 4 1 1 4 4", "1 1 4 4 3 7 1 1", "1 1 4 4 3 7 5 5", "3 3 7 7 4 4 1 1", "3 3 7 7 4 4 5 5", "1 1 4 4 3 7 1 1"},
     {{&FLUTE, 4, 2, 0, {NULL, SHADOWS_CLOSED, SHADOWS_OPEN, NULL, SHADOWS_PEAK}, 0.15F, .reverb = 0.5F},
      {&STRINGS, 3, 2, -2, {[3] = SHADOWS_BRIDGE, SHADOWS_PEAK}, -0.15F, .reverb = 0.5F},
      {&ELECTRIC_PIANO, 4, 2, -1, {[5] = SHADOWS_CLOSED}, 0.1F, 0.4F, .echo = 0.15F},
      {&HARP, 3, 2, -3, {SHADOWS_HARP, SHADOWS_HARP, SHADOWS_HARP, SHADOWS_HARP, SHADOWS_HARP, SHADOWS_HARP}, -0.3F,
       .reverb = 0.4F},
      {&BELL, 5, 1, -10, {". . . | c - b", [3] = ". . . | . c a'"}, 0.4F, 0.7F, .echo = 0.3F},
      {&PAD, 3, 1, -6, {SHADOWS_CHORDS, NULL, SHADOWS_CHORDS, SHADOWS_CHORDS, SHADOWS_CHORDS, SHADOWS_CHORDS},
       .reverb = 0.5F, .close = true},
      {&SOFT_BASS, 2, 1, -5, {NULL, SHADOWS_BASS, SHADOWS_BASS, "a - -", "a - -", SHADOWS_BASS}, .reverb = 0},
      {&TOM, 2, 2, -14, {[3] = "x . . . . x?", "x . . x? x? ."}, 0.15F, .reverb = 0.5F},
      {&SHAKER, 4, 2, -22, {[2] = ". . x . x? .", ". . x . x? .", ". x? x . x x?"}, 0.4F, .reverb = 0.2F}}},

    {"music/battle/1-advance", 132, 4, KEY_D, MINOR, -18, 2,
     {"1 1 1 1 6 6 7 7", "1 1 6 7 1 1 4 5M", "6 7 1 3 6 7 5s 5M", "4 4 1 1 4 4 5s 5M", THEME_CLOSED_CHORDS},
     {{&HORN, 4, 2, 0, {NULL, ADVANCE_CALL, [4] = THEME_CLOSED}, -0.1F, .reverb = 0.35F},
      {&HORN, 3, 2, -4, {NULL, ADVANCE_CALL, ADVANCE_ANSWER, [4] = THEME_CLOSED}, 0.2F, .reverb = 0.35F},
      {&STRINGS, 4, 2, -1, {[2] = ADVANCE_ANSWER, "b? - - - - - - - | c? - - - - - - -"}, 0.1F, .reverb = 0.45F},
      {&SHORT_STRINGS, 3, 4, -3, {ADVANCE_GALLOP, ADVANCE_GALLOP, ADVANCE_GALLOP, NULL, ADVANCE_GALLOP}, -0.3F,
       .reverb = 0.25F},
      {&SYNTH_PLUCK, 4, 4, -6, {[3] = "a! c b c", "a? c? b? c?"}, 0.35F, 0.3F, .echo = 0.3F},
      {&PAD, 3, 1, -6, {CHORDS, CHORDS, CHORDS, CHORDS, CHORDS}, .reverb = 0.4F, .close = true},
      {&SYNTH_BASS, 2, 2, -3, {ADVANCE_BASS, ADVANCE_BASS, ADVANCE_BASS, "a - - a - - a -", ADVANCE_BASS}, .reverb = 0},
      {&KICK, 1, 2, -6, {"5 . . .", ADVANCE_KICK, ADVANCE_KICK, NULL, ADVANCE_KICK}, .reverb = 0},
      {&TOM, 2, 4, -5, {WAR_DRUMS, NULL, NULL, WAR_DRUMS, WAR_DRUMS}, 0.1F, .reverb = 0.4F},
      {&SNARE, 3, 4, -9, {NULL, BACKBEAT_AND_FILL, BACKBEAT_AND_FILL, NULL, BACKBEAT_AND_FILL}, .reverb = 0.3F},
      {&HI_HAT, 4, 4, -18, {". . x .", "x? . x .", "x? x? x x?", NULL, "x? x? x x?"}, 0.35F, .reverb = 0.1F},
      {&CYMBAL, 4, 1, -14, {NULL, CRASH, CRASH, NULL, CRASH}, -0.25F, .reverb = 0.3F}}},

    {"music/battle/2-iron-rain", 116, 4, KEY_C, MINOR, -18, 2.2F,
     {"1 1 1 1 1 1 6 7", "1 3 7 4 1 3 6 5M", "4 6 1 7 4 6 7 7", "1 3 7 4 1 3 6 5M"},
     {{&SYNTH_LEAD, 4, 2, -0.5F, {NULL, IRON_TUNE, NULL, IRON_TUNE}, 0.1F, 0.3F, .echo = 0.22F},
      {&HORN, 4, 2, 0, {[2] = IRON_BRIDGE}, -0.1F, .reverb = 0.4F},
      {&STRINGS, 5, 2, -6, {[3] = IRON_TUNE}, -0.25F, .reverb = 0.5F},
      {&SYNTH_PLUCK, 3, 4, -5, {IRON_ARPEGGIO, NULL, IRON_ARPEGGIO, IRON_ARPEGGIO}, -0.35F, 0.25F, .echo = 0.25F},
      {&SHORT_STRINGS, 3, 2, -6, {NULL, "abc! . . abc . . abc .", NULL, "abc! . . abc . . abc ."}, 0.3F, 0.3F,
       .close = true},
      {&PAD, 3, 1, -6, {CHORDS, CHORDS, CHORDS, CHORDS}, .reverb = 0.4F, .close = true},
      {&SYNTH_BASS, 2, 4, -2.5F, {IRON_BASS, IRON_BASS, "a! - a? a", IRON_BASS}, .reverb = 0},
      {&KICK, 1, 2, -6, {IRON_KICK, IRON_KICK, "5 .", IRON_KICK}, .reverb = 0},
      {&TOM, 2, 4, -7, {[2] = WAR_DRUMS}, 0.1F, .reverb = 0.4F},
      {&SNARE, 3, 4, -9, {NULL, BACKBEAT_AND_FILL, BACKBEAT_AND_FILL, BACKBEAT_AND_FILL}, .reverb = 0.3F},
      {&ANVIL, 5, 2, -14, {IRON_ANVIL, NULL, NULL, IRON_ANVIL}, 0.4F, 0.5F, .echo = 0.2F},
      {&HI_HAT, 4, 4, -18, {"x? . x .", "x? . x x?", "x? x? x x?", "x? x? x x?"}, -0.3F, .reverb = 0.1F},
      {&CYMBAL, 4, 1, -14, {NULL, CRASH, CRASH, CRASH}, 0.25F, .reverb = 0.3F}}},

    {"ambience/open-country", 60, 4, KEY_C, MAJOR, -34, 1.6F,
     {"1 1 1", "1 1 1", "1 1 1", "1 1"},
     {{&WIND, 3, 1, 0, {"x - - - | - . . x? | - - - .", "x! - - - | - . . . | x? - - -",
                        ". . x - | - - - . | . x? - -", "- . x - | - - . ."}, -0.45F, .reverb = 0},
      {&WIND, 3, 1, -1, {". . x? - | - - - . | . x - -", "- - . . | x? - - - | . . x! -",
                         "- - - . | . x? - - | - . . .", "x - - - | . x? - -"}, 0.45F, .reverb = 0},
      {&LEAVES, 3, 1, -11, {". x? - - | - . . . | . . x? -", "- . x - | - - . . | . . . .",
                            "x - - - | . . . . | . . . .", ". . x? - | - . . ."}, 0.1F, .reverb = 0},
      {&BIRD, 7, 6, -9, {[1] = ". . . . . . 5 5 . 3 . . . . . . . . . . . . . . | "
                               ". . . . . . . . . . . . . . . . . . . . . . . . | "
                               ". . . 5? 5? 6? . 3? . . . . . . . . . . . . . . . ."}, -0.6F, .reverb = 0.6F},
      {&WARBLER, 7, 2, -13, {". . . . . . . . | . . . 2 . . . . | . . . . . . . .",
                             [3] = ". . . 3? . 2 . . | . . . . . . . ."}, 0.65F, .reverb = 0.7F}}},
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

const int SCORE_COUNT = COUNT_OF(SCORES);
