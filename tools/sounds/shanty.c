/* The sample tune of docs/first-game.md, and the least that a game's audio can be. */
#include "base/fixed.h"
#include "orchestra.h"
#include "score.h"
#include "speech.h"
#include "synth.h"

// clang-format off
#define CALL "1 - 1 5 - 5 | 4 3 4 5 - . | 7, - 7, 4 - 4 | 3 2 3 4 - . | "
#define REEL "1' - 1' 7 - 5 | 7 - 7 5 - 4 | 3 4 5 2 - 7, | 1 - - - - ."

const Score SCORES[] = {
    {"shanty", 104, 2, KEY_D, DORIAN, -23, 1.2F,
     {"1 1 7 7 1 1 7 5", "1 1 7 7 1 3 3/7 1"},
     {{&FLUTE, 5, 3, 0, {CALL "1 - 1 5 - 5 | 4 3 4 5 - 6 | 7 - 5 4 - 2 | 5 - - - - .", CALL REEL}, 0.15F, .reverb = 0.3F},
      {&HARP, 4, 3, -5, {". abc abc?", ". abc abc?"}, -0.3F, .reverb = 0.3F, .close = true},
      {&SOFT_BASS, 2, 1, -4, {"a c,", "a c,"}, .reverb = 0},
      {&TOM, 3, 3, -9, {"x! . . x . x?", "x! . x? x . x?"}, .reverb = 0.2F}}},
};
// clang-format on
const int SCORE_COUNT = COUNT_OF(SCORES);

const Recipe RECIPES[1] = {0};
const int RECIPE_COUNT = 0;
const Speaker SPEAKERS[1] = {0};
const int SPEAKER_COUNT = 0;
