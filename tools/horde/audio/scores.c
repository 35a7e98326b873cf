/* Horde's music and ambience. The menu's waltz is the colony's tune, which the last stand hurries into a charge. The
 * infected have the flat second of the Phrygian scale. score.h explains the notation. */
#include "base/fixed.h"
#include "orchestra.h"
#include "score.h"

// clang-format off
static const Instrument MUSIC_BOX = {SOURCE_SINE, .chorus_cents = 9, .modulation = {5.4F, 0.7F, 0.08F},
                                     .attack = 0.002F, .decay = 0.55F, .release = 1.2F};
static const Instrument CELLO = {SOURCE_SAW, .chorus_cents = 3, .noise = 0.03F, .bend = {-0.5F, 0.08F},
                                 .vibrato = {5.3F, 0.16F}, .filter = {750, 1.4F, .resonance = 0.25F, .low_cut_hertz = 70},
                                 .attack = 0.16F, .release = 0.4F};
static const Instrument HARMONIUM = {SOURCE_SQUARE, .chorus_cents = 11, .filter = {700, 0.6F, .low_cut_hertz = 120},
                                     .attack = 0.35F, .release = 0.5F};
static const Instrument DRONE = {SOURCE_SAW, .chorus_cents = 12, .filter = {190, .opening = 1}, .attack = 1.2F, .release = 2};
static const Instrument GLASS = {SOURCE_SINE, .chorus_cents = 16, .vibrato = {0.4F, 0.25F}, .attack = 1.5F, .release = 2};
static const Instrument KNELL = {SOURCE_SINE, .modulation = {1.41F, 1.8F, 1.2F},
                                 .attack = 0.003F, .decay = 1.8F, .release = 4};
static const Instrument PISTON = {SOURCE_NONE, .noise = 1, .filter = {2600, 1, 0.05F, 0.3F, 1100},
                                  .attack = 0.012F, .decay = 0.07F, .release = 0.12F};
static const Instrument MOAN = {SOURCE_SAW, .chorus_cents = 38, .noise = 0.5F, .bend = {4, 1.1F}, .vibrato = {3.1F, 0.35F},
                                .filter = {330, 0.9F, .resonance = 0.7F, .low_cut_hertz = 130},
                                .attack = 0.9F, .release = 1.3F};
static const Instrument CROW = {SOURCE_SAW, .noise = 0.6F, .bend = {3, 0.14F}, .vibrato = {62, 2.5F},
                                .filter = {1500, .resonance = 0.6F, .low_cut_hertz = 700},
                                .attack = 0.03F, .release = 0.07F};

#define CHORDS "abc - - -"
#define HEARTBEAT "x! x? . . . . . ."
#define TOLL "x - - - | . . . . | . . . . | . . . ."

#define WALTZ_START "5 - - 6 5 - | 3 - - - 1 - | "
#define WALTZ_OPEN WALTZ_START "6 - - 7 6 - | 3 - - - . . | 4 - - 5 6 - | 1' - - - 6 - | 5 - - 4# 5 - | 7#, - - - 2 -"
#define WALTZ_CLOSED WALTZ_START "6 - - 7 1' - | 7 - - - 5 - | 6 - - 5 4 - | 2 - - 3 7#, - | 1 - - - - - | - - . . . ."
#define WALTZ_BRIDGE "3' - - - 1' - | 6 - - - 1' - | 5 - - - - 6 | 5 - 3 - . . | " \
                     "4 - 6 - 1' - | 2' - - - 1' - | 1' - - - - - | 7# - - - . ."
#define WALTZ_OPEN_CHORDS "1 1 6 6 4 4 5M 5M"
#define WALTZ_BRIDGE_CHORDS "6 6 1 1 4 4 5s 5M"
#define WALTZ_CLOSED_CHORDS "1 1 6 3 4 5M 1 1"

#define WATCH_LAMENT ". . 1 - 3 - 5 - | 4 - - 3 2 - - - | 1 - - - - - 7, 1 | 2 - - - - - . ."
#define WATCH_ANSWER "6 - - - 5 - 4 - | 5 - - - 3 - 1 - | 2 - - 4 3 - 2 - | 1 - - - - - . ."
#define WATCH_DRIPS "c . . b . . a' . | . . c? . . . . ."

#define RATIONS_TUNE "1 - 3 4 5 - - - | 6 - 5 3 1 - - - | 4 - - 3 4 - 6 - | 5 - - - - - . . | " \
                     "1' - 7 6 5 - - - | 6 - 5 3 1 - 3 - | 2 - 4 - 2 - 7#, - | 1 - - - - - . ."
#define RATIONS_CHORDS "1 6 4 5M 1 6 2/5M 1"
#define RATIONS_TREAD "a! c a' c b' c a' c?"

#define WALLS_RIFF "1! . 1 1 2 . 1 . 1! . 1 1 5_ . 2 ."
#define WALLS_GALLOP "a! . a a c . a a a'! . a a c . b a"
#define WALLS_CALL "1 - - - - - 5, 1 | 2 - - - 1 - - - | 3 - - 2 1 - 7, - | 2 - - - - - . . | " \
                   "1 - - - 3 - 5 - | 6 - - - 4 - - - | 4 - - 3 2 - 7, - | 1 - - - - - . ."
#define WALLS_CRY "1' - - - - - 6 - | 5 - - - 3 - - - | 6 - - - 1' - 3' - | 2' - - - - - . . | " \
                  "4' - - - 3' - 1' - | 3' - - - 1' - 5 - | 7 - - - 2' - 4' - | 2' - - - - - - -"
#define WALLS_CALL_CHORDS "1 2 1 2 1 4 7 1"
#define WAR_DRUMS "1! . . 1? 5, . 1 . 1! . . 1? 5, . 5,? 5,?"
#define SIDE_DRUM "x . x? x? x . x? . x! . x? x? x x? x x?"

#define CHARGE "a! a c a b a"
#define CHARGE_DRUMS "1! . 1? 5, 1 5,?"

/* The longer patterns are joined from pieces. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const Score SCORES[] = {
    {"music/menu/lamplighter", 84, 3, KEY_D, MINOR, -20, 3.6F,
     {WALTZ_OPEN_CHORDS, WALTZ_BRIDGE_CHORDS, WALTZ_CLOSED_CHORDS},
     {{&MUSIC_BOX, 5, 2, -1, {WALTZ_OPEN, NULL, WALTZ_CLOSED}, 0.2F, 0.6F, .echo = 0.15F},
      {&CELLO, 3, 2, 0, {NULL, WALTZ_BRIDGE, WALTZ_CLOSED}, -0.2F, .reverb = 0.45F},
      {&HARP, 3, 1, -6, {"a, bc? bc?", "a, bc bc?", "a, bc bc?"}, -0.3F, .reverb = 0.4F},
      {&HARMONIUM, 3, 1, -8, {NULL, "abc - - | - - -", "abc - - | - - -"}, 0.25F, 0.5F, .close = true},
      {&DRONE, 2, 1, -6, {"a - - | - - -", "a - - | - - -", "a - -"}, .reverb = 0.2F},
      {&GLASS, 5, 1, -17, {"5 - - | - - - | 6 - - | - - -"}, -0.5F, .reverb = 0.8F},
      {&KNELL, 3, 1, -10, {"x - - | . . . | . . . | . . .", [2] = "x - - | . . . | . . . | . . ."}, 0.4F, .reverb = 0.8F}}},

    {"music/calm/1-night-watch", 62, 4, KEY_E, PHRYGIAN, -22, 4,
     {"1 1 2 1", "1 2 1 7", "4 1 2 1", "6 6 2 2"},
     {{&CELLO, 3, 2, 0, {NULL, WATCH_LAMENT, WATCH_ANSWER}, -0.15F, .reverb = 0.5F},
      {&MUSIC_BOX, 5, 2, -6, {WATCH_DRIPS, [3] = "5 - - 6 5 - . . | 3 - - - 1 - . . | 4 - - 5 4 - . . | 2 - - - . . . ."},
       0.35F, 0.7F, .echo = 0.35F},
      {&PAD, 3, 1, -6, {"ac - - -", CHORDS, CHORDS, CHORDS}, .reverb = 0.6F, .close = true},
      {&DRONE, 2, 1, -5, {"1 - - - | - - - -", "1 - - - | - - - -", "a - - -", "a - - - | - - - -"}, .reverb = 0.2F},
      {&GLASS, 5, 1, -15, {"1 - - - | 2 - - -", [3] = "5 - - - | 6 - - -"}, -0.5F, .reverb = 0.8F},
      {&KICK, 1, 4, -10, {HEARTBEAT, NULL, HEARTBEAT, HEARTBEAT}, .reverb = 0.15F},
      {&KNELL, 3, 1, -11, {TOLL, [2] = TOLL}, 0.45F, .reverb = 0.8F}}},

    {"music/calm/2-short-rations", 80, 4, KEY_A, MINOR, -21, 3,
     {"1 1 6 5M", RATIONS_CHORDS, RATIONS_CHORDS},
     {{&HARMONIUM, 4, 2, -1, {NULL, RATIONS_TUNE}, 0.15F, .reverb = 0.45F},
      {&CELLO, 3, 2, 0, {[2] = RATIONS_TUNE}, -0.15F, .reverb = 0.45F},
      {&MUSIC_BOX, 5, 1, -10, {". . c . | . . c# .", [2] = ". c . b"}, 0.4F, 0.7F, .echo = 0.3F},
      {&HARP, 2, 2, -3, {RATIONS_TREAD, RATIONS_TREAD, RATIONS_TREAD}, -0.3F, .reverb = 0.35F},
      {&PAD, 3, 1, -9, {[2] = CHORDS}, .reverb = 0.5F, .close = true},
      {&SOFT_BASS, 1, 1, -6, {"a - - .", "a - a? -", "a - c? -"}, .reverb = 0},
      {&PISTON, 4, 2, -20, {". x . x?", ". x . x?", "x? x . x?"}, 0.4F, .reverb = 0.3F},
      {&ANVIL, 4, 1, -18, {". . . x | . . . .", [2] = ". . . x | . x? . ."}, -0.45F, 0.6F, .echo = 0.25F}}},

    {"music/battle/1-at-the-walls", 140, 4, KEY_D, PHRYGIAN, -18, 2.2F,
     {"1 1 1 1 1 1 1 1", WALLS_CALL_CHORDS, "4 1 6 2 4 1 7 2", WALLS_CALL_CHORDS},
     {{&HORN, 3, 2, 0, {NULL, WALLS_CALL, NULL, WALLS_CALL}, -0.15F, .reverb = 0.4F},
      {&STRINGS, 4, 2, -1.5F, {[2] = WALLS_CRY, WALLS_CALL}, 0.2F, .reverb = 0.45F},
      {&SHORT_STRINGS, 3, 4, -3, {WALLS_RIFF, WALLS_GALLOP, WALLS_GALLOP, WALLS_GALLOP}, -0.3F, .reverb = 0.25F},
      {&GLASS, 5, 1, -13, {"1 - - - | 12 - - - | - - - - | - - . ."}, 0.5F, .reverb = 0.7F},
      {&HARMONIUM, 3, 1, -8, {NULL, CHORDS, CHORDS, CHORDS}, 0.2F, 0.4F, .close = true},
      {&SOFT_BASS, 2, 2, -4, {"a! - a a", "a! - a a", "a! a? a a?", "a! - a a"}, .reverb = 0},
      {&TOM, 2, 4, -3, {WAR_DRUMS, WAR_DRUMS, "1! . . . 5, . . 5,?", WAR_DRUMS}, .reverb = 0.4F},
      {&SNARE, 3, 4, -11, {[2] = SIDE_DRUM, SIDE_DRUM}, 0.2F, .reverb = 0.3F},
      {&PISTON, 4, 2, -16, {". x", ". x", NULL, ". x"}, 0.4F, .reverb = 0.2F},
      {&ANVIL, 5, 1, -13, {". . . x", ". x? . x", NULL, ". x . x"}, -0.4F, .reverb = 0.4F},
      {&KNELL, 3, 1, -9, {TOLL, NULL, TOLL, TOLL}, 0.35F, .reverb = 0.6F}}},

    {"music/battle/2-last-stand", 156, 3, KEY_D, MINOR, -18, 2.2F,
     {"1 1 1 1 6 6 5M 5M", WALTZ_OPEN_CHORDS, WALTZ_BRIDGE_CHORDS, WALTZ_CLOSED_CHORDS},
     {{&HORN, 4, 2, 0, {NULL, WALTZ_OPEN, NULL, WALTZ_CLOSED}, -0.1F, .reverb = 0.4F},
      {&STRINGS, 4, 2, -1, {[2] = WALTZ_BRIDGE}, 0.15F, .reverb = 0.45F},
      {&CELLO, 3, 2, -3, {"a - - - - - | - - - - c -", NULL, WALTZ_BRIDGE, WALTZ_CLOSED}, 0.25F, .reverb = 0.35F},
      {&SHORT_STRINGS, 3, 2, -3, {CHARGE, CHARGE, CHARGE, CHARGE}, -0.3F, .reverb = 0.25F},
      {&HARMONIUM, 3, 1, -8, {NULL, "abc - -", "abc - -", "abc - -"}, 0.2F, 0.4F, .close = true},
      {&SOFT_BASS, 2, 1, -4, {"a! a a", "a! a a", "a! - c", "a! a a"}, .reverb = 0},
      {&TOM, 2, 2, -4, {CHARGE_DRUMS, CHARGE_DRUMS, "1! . . . 5, 5,?", CHARGE_DRUMS}, .reverb = 0.4F},
      {&SNARE, 3, 4, -11, {[2] = "x . x? x? x . x? . x . x? x?", "x! . x? x? x . x? . x x? x x?"}, 0.2F, .reverb = 0.3F},
      {&ANVIL, 5, 1, -14, {"x . . | . . x?", [3] = "x . ."}, -0.4F, .reverb = 0.4F},
      {&CYMBAL, 4, 1, -15, {NULL, "x . . | . . . | . . . | . . .", NULL, "x . . | . . . | . . . | . . ."}, 0.3F,
       .reverb = 0.3F}}},

    {"ambience/dead-country", 60, 4, KEY_C, MINOR, -33, 3,
     {"1 1 1", "1 1 1", "1 1"},
     {{&WIND, 3, 1, 0, {"x! - - - | - . . x? | - - - .", "x - - - | - - . . | x? - - -", ". . x - | - - - ."}, -0.45F,
       .reverb = 0},
      {&WIND, 3, 1, -1, {". . . x? | - - - - | . x - -", "- - . . | x! - - - | - . . .", "x - - - | . x? - -"}, 0.45F,
       .reverb = 0},
      {&MOAN, 2, 1, -8, {". . . . | 5 - . . | . . . .", ". . . . | . . . . | . 3 - -"}, -0.6F, .reverb = 0.9F},
      {&MOAN, 2, 1, -10, {". . . . | . . . . | . 7 - .", [2] = ". . . 4 | - - . ."}, 0.6F, .reverb = 0.9F},
      {&CROW, 5, 4, -12, {[1] = ". . . . . . . . 2 . 2 . 1? . . . | . . . . . . . . . . . . . . . . | "
                                ". . . . . . . . . . . . . . . ."}, 0.5F, .reverb = 0.7F}}},
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

const int SCORE_COUNT = COUNT_OF(SCORES);
