/* The music of Crowns, for a medieval band: modal tunes over drones and open fifths. sounds/score.h explains the
 * notation. */
#include "base/fixed.h"
#include "sounds/orchestra.h"
#include "sounds/score.h"

// clang-format off
static const Instrument LUTE = {SOURCE_STRING, .filter = {2400, 1, 0.1F, .low_cut_hertz = 90},
                                .attack = 0.002F, .decay = 0.5F, .release = 0.4F};
static const Instrument RECORDER = {SOURCE_SINE, .noise = 0.06F, .modulation = {2, .depth = 0.35F}, .bend = {0.5F, 0.02F},
                                    .vibrato = {5, 0.05F}, .filter = {3600, .low_cut_hertz = 250},
                                    .attack = 0.03F, .decay = 1, .sustain = 0.8F, .release = 0.1F};
static const Instrument SHAWM = {SOURCE_SAW, .noise = 0.03F, .bend = {-0.6F, 0.02F}, .vibrato = {5.6F, 0.07F},
                                 .filter = {1500, 0.6F, .resonance = 0.45F, .low_cut_hertz = 420},
                                 .attack = 0.02F, .decay = 0.4F, .sustain = 0.8F, .release = 0.07F};
static const Instrument FIDDLE = {SOURCE_SAW, .noise = 0.04F, .chorus_cents = 2, .vibrato = {5.4F, 0.1F},
                                  .filter = {1500, 0.8F, .resonance = 0.2F, .low_cut_hertz = 220},
                                  .attack = 0.06F, .release = 0.18F};
static const Instrument HURDY_GURDY = {SOURCE_SAW, .chorus_cents = 3, .filter = {750, 0.5F, .resonance = 0.25F, .low_cut_hertz = 60},
                                       .attack = 0.15F, .release = 0.4F};
static const Instrument TAMBOURINE = {SOURCE_NONE, .noise = 1, .filter = {8500, .resonance = 0.6F, .low_cut_hertz = 5000},
                                      .attack = 0.003F, .decay = 0.07F, .release = 0.2F};

/* A stately dance in three, in the Dorian mode. */
#define CROWN_START "1 - - 2 3 4 | 5 - - - 5 - | 7 - 6 - 4 - | 5 - - - . . | "
#define CROWN_OPEN CROWN_START "5 - - 4 3 - | 4 - - 3 2 - | 3 - 2 - 1 - | 2 - - - . ."
#define CROWN_CLOSED CROWN_START "1' - - 7 5 - | 4 - 5 4 2 - | 3 2 1 - 7, - | 1 - - - . ."
#define CROWN_HIGH "5 - 7 - 1' - | 2' - - 1' 7 - | 1' - - 7 6 - | 5 - - - . . | " \
                   "5 - 7 - 3' - | 2' - 1' - 7 - | 6 - 4 - 6 - | 5 - - - . ."
#define CROWN_LUTE "a! c a' b' a' c"
#define CROWN_DRUM "x! . . . x? x? | x . x? . x? ."

/* A lilting tune in six-eight, in the Mixolydian mode. */
#define HAY_START "3 - 4 5 - 3 | 1 - 2 3 - . | 4 - 2 7, - 2 | 4 3 2 1 - . | 3 - 4 5 - 1' | 7 - 6 4 - 6 | "
#define HAY_OPEN HAY_START "5 - 3 1 2 3 | 2 - - - - ."
#define HAY_CLOSED HAY_START "5 4 3 2 - 7, | 1 - - - - ."
#define HAY_HIGH "1' - 1' 6 - 4 | 5 - 3 5 - . | 7 - 7 4 5 6 | 5 - - - - . | " \
                 "6 - 1' 4' - 3' | 3' 2' 1' 5 - . | 4 5 6 7 - 2' | 1' - - - - ."
#define HAY_LUTE "a! c a' b' a' c?"

/* An air for the evening, in the minor mode. */
#define VESPER_START "5 - - - 4 3 4 - | 5 - 7 - 5 - - - | 4 - - 3 2 - 7, - | 1 - - - - - . . | "
#define VESPER_OPEN VESPER_START "3 - 4 - 5 - 7 - | 1' - - 7 6 - - - | 4 - 6 - 4 - 3 - | 2 - - - - - . ."
#define VESPER_CLOSED VESPER_START "1' - - - 7 6 1' - | 7 - 5 - 3 - - - | 4 - 3 - 2 - 7, - | 1 - - - - - . ."
#define VESPER_HARP "a! c a' b' c' b'? a' c?"

/* A leaping dance for war pipes and drums. */
#define CHARGE_START "1! - 1 5 - 5 | 5 4 5 1' - 5 | 7! - 5 4 - 2 | 4 3 2 1 - . | 1! - 1 5 - 5 | 5 6 7 1' - 3' | "
#define CHARGE_OPEN CHARGE_START "2' 1' 7 4 - 7 | 5 - - 5 - ."
#define CHARGE_CLOSED CHARGE_START "2' 1' 7 4 3 2 | 1 - - 1 - ."
#define CHARGE_CALL "3 - - 5 - - | 7 - - 5 - 3 | 4 - - 2 - 4 | 7 - - - - . | " \
                    "6 - - 4 - 6 | 1' - - 7 - 6 | 5 - - 4 - 2 | 5 - - - - ."
#define CHARGE_STRUM "ac! . ac? ac . ac?"
#define CHARGE_DRUMS "1! . 5,? 1 . 5,? | 1! . 5,? 1 5, 5, | 1! . 5,? 1 . 5,? | 1! 5? 5? 3 1 5,"

/* The longer patterns are joined from pieces. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const Score SCORES[] = {
    {"music/menu/the-crown", 108, 3, KEY_D, DORIAN, -19, 2.8F,
     {"1 1 4 1 3 7 1 5", "3 7 4 1 3 7 4 5", "1 1 4 1 1 7 1 1"},
     {{&RECORDER, 5, 2, -1, {CROWN_OPEN, NULL, CROWN_CLOSED}, 0.2F, .reverb = 0.45F},
      {&FIDDLE, 4, 2, 0, {[1] = CROWN_HIGH}, 0.1F, .reverb = 0.45F},
      {&HORN, 4, 2, -1, {[2] = CROWN_CLOSED}, -0.15F, .reverb = 0.45F},
      {&LUTE, 3, 2, -3, {CROWN_LUTE, CROWN_LUTE, CROWN_LUTE}, -0.35F, .reverb = 0.3F},
      {&HURDY_GURDY, 2, 1, -6, {"ac - -", "ac - -", "ac - -"}, .reverb = 0.2F},
      {&TOM, 2, 2, -8, {"x . . . . .", CROWN_DRUM, CROWN_DRUM}, 0.1F, .reverb = 0.45F},
      {&TAMBOURINE, 4, 2, -20, {NULL, ". . x . x? .", ". . x . x x?"}, 0.4F, .reverb = 0.3F}}},

    {"music/calm/1-haymaking", 66, 2, KEY_G, MIXOLYDIAN, -22, 2.2F,
     {"1 1 7 7/1 1 4 1 7", "1 1 7 7/1 1 4 1/7 1", "4 1 7 1 4 1 7 1", "1 1 7 7/1 1 4 1/7 1"},
     {{&RECORDER, 4, 3, 0, {NULL, HAY_CLOSED, HAY_HIGH}, 0.2F, .reverb = 0.4F},
      {&HARP, 4, 3, 0, {HAY_OPEN}, 0.2F, .reverb = 0.4F},
      {&FIDDLE, 4, 3, -1, {[3] = HAY_CLOSED}, 0.15F, .reverb = 0.4F},
      {&LUTE, 2, 3, -3, {"a . . c . .", HAY_LUTE, HAY_LUTE, HAY_LUTE}, -0.3F, .reverb = 0.3F},
      {&HURDY_GURDY, 2, 1, -11, {NULL, "15 - - - - - - -", "ac -", "15 - - - - - - -"}, .reverb = 0.2F},
      {&TOM, 2, 3, -14, {[2] = "x . . x? . x?", "x . . x? . x?"}, 0.1F, .reverb = 0.3F},
      {&TAMBOURINE, 4, 3, -23, {[3] = ". . . x . x?"}, 0.4F, .reverb = 0.2F}}},

    {"music/calm/2-vespers", 80, 4, KEY_A, MINOR, -22, 3.4F,
     {"1 3 7 1 3 6 4 5", "1 3 7 1 6 3 4/7 1"},
     {{&FIDDLE, 3, 2, -1, {VESPER_OPEN}, 0.15F, .reverb = 0.5F},
      {&RECORDER, 4, 2, 0, {NULL, VESPER_CLOSED}, 0.2F, .reverb = 0.55F},
      {&HARP, 2, 2, -2, {VESPER_HARP, VESPER_HARP}, -0.3F, .reverb = 0.45F},
      {&PAD, 3, 1, -9, {NULL, "ac - - -"}, .reverb = 0.6F, .close = true},
      {&BELL, 4, 1, -14, {"1 - - - . . . . . . . . . . . ."}, 0.45F, .reverb = 0.8F}}},

    {"music/battle/the-charge", 116, 2, KEY_D, DORIAN, -18, 1.8F,
     {"1 1 1 7", "1 1 7 7/1 1 1 7 5", "1 1 7 7/1 1 1 7 1", "3 3 7 7 4 4 5 5", "1 1 7 7/1 1 1 7 1", "3 3 7 7 4 4 5 5"},
     {{&SHAWM, 4, 3, 0, {NULL, CHARGE_OPEN, CHARGE_CLOSED, NULL, CHARGE_CLOSED}, 0.15F, .reverb = 0.3F},
      {&RECORDER, 5, 3, -5, {[2] = CHARGE_CLOSED, [5] = CHARGE_CALL}, 0.35F, .reverb = 0.35F},
      {&HORN, 4, 3, 0, {[3] = CHARGE_CALL, [5] = CHARGE_CALL}, -0.15F, .reverb = 0.4F},
      {&HORN, 3, 3, -4, {"1 - - 5 - - | - - - . . .", [4] = CHARGE_CLOSED}, -0.25F, .reverb = 0.4F},
      {&LUTE, 3, 3, -4, {NULL, CHARGE_STRUM, CHARGE_STRUM, CHARGE_STRUM, CHARGE_STRUM, CHARGE_STRUM}, -0.35F, .reverb = 0.2F},
      {&HURDY_GURDY, 2, 1, -5, {"ac -", "ac -", "ac -", "ac -", "ac -", "ac -"}, .reverb = 0.15F},
      {&TOM, 2, 3, -3, {CHARGE_DRUMS, CHARGE_DRUMS, CHARGE_DRUMS, CHARGE_DRUMS, CHARGE_DRUMS, CHARGE_DRUMS}, .reverb = 0.35F},
      {&SNARE, 3, 3, -12, {[2] = ". . x? x . x?", "x x? x? x x? x?", ". . x? x . x?", "x x? x? x x? x?"}, 0.2F, .reverb = 0.3F},
      {&TAMBOURINE, 4, 3, -18, {NULL, ". . . x . .", "x? . . x . x?", NULL, "x? . . x . x?", "x . ."}, 0.4F, .reverb = 0.2F}}},

    {"ambience/meadow", 60, 4, KEY_D, MAJOR, -34, 1.8F,
     {"1 1 1", "1 1 1"},
     {{&WIND, 3, 1, -2, {"x - - - | - . . x? | - - - .", ". x? - - | - . x - | - - - ."}, -0.4F, .reverb = 0},
      {&LEAVES, 3, 1, -5, {". . x - | - - . . | x? - - -", "x - - - | . . . x? | - - - ."}, 0.4F, .reverb = 0},
      {&BIRD, 7, 4, -7, {". . . . 5 6 5 . 3 . . . . . . . | . . . . . . . . . . . . . . . . | . . . . . . . . 5? 5? 5? 2 . . . .",
                         ". . . . . . . . . . . . . . . . | . . 3 5 . 3 5 . . . . . . . . . | . . . . . . . . . . . . . . . ."},
       -0.6F, .reverb = 0.6F},
      {&WARBLER, 7, 2, -12, {". . . . . . . . | . . . 1 . 2 . . | . . . . . . . ."}, 0.6F, .reverb = 0.7F},
      {&RECORDER, 5, 3, -16, {[1] = ". . . . . . . . . . . . | . . . . . . . . . . . . | 3 1 . . 3 1 . . . . . ."}, 0.5F,
       .reverb = 0.9F}}},
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

const int SCORE_COUNT = COUNT_OF(SCORES);
