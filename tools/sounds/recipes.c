/* The default game's sounds. Cues are tunes in C, which rise for good news and fall for bad. Each weapon has its own
 * register, and the commoner it is, the shorter and quieter. */
#include "synth.h"

#include "base/fixed.h"

/* A steady pitch, as a note's `from_hertz` and `to_hertz`. */
#define HOLD(hertz) hertz, hertz
#define C3 HOLD(130.81)
#define G3 HOLD(196.00)
#define C4 HOLD(261.63)
#define D4 HOLD(293.66)
#define E_FLAT4 HOLD(311.13)
#define E4 HOLD(329.63)
#define G4 HOLD(392.00)
#define C5 HOLD(523.25)
#define E5 HOLD(659.26)
#define G5 HOLD(783.99)
#define C6 HOLD(1046.50)
#define E6 HOLD(1318.51)

// clang-format off
const Recipe RECIPES[] = {
    {"click", 0.22, {{WAVE_SINE, 0, 0.04, 1500, 900, 1}, {WAVE_HISS, 0, 0.015, HOLD(3000), 0.3}}},
    {"select", 0.2, {{WAVE_BELL, 0, 0.1, G5, 1}}},
    {"order", 0.22, {{WAVE_BELL, 0, 0.07, C5, 0.8}, {WAVE_BELL, 0.05, 0.12, G5, 1}}},
    {"attack-order", 0.28, {{WAVE_METAL, 0, 0.07, G4, 1}, {WAVE_METAL, 0.06, 0.14, G4, 1},
                            {WAVE_SINE, 0.06, 0.12, G3, 0.6}}},
    {"refused", 0.2, {{WAVE_HORN, 0, 0.1, HOLD(233), 1}, {WAVE_HORN, 0.11, 0.17, HOLD(175), 1}}},
    {"alarm", 0.36, {{WAVE_HORN, 0, 0.18, 560, 700, 1}, {WAVE_HORN, 0.18, 0.18, HOLD(494), 0.9},
                     {WAVE_HORN, 0.38, 0.18, 560, 700, 1}, {WAVE_HORN, 0.56, 0.28, HOLD(494), 0.9}}},
    {"trained", 0.1, {{WAVE_SINE, 0, 0.16, E5, 1}, {WAVE_SINE, 0, 0.08, E6, 0.2}}},
    {"built", 0.28, {{WAVE_BELL, 0, 0.3, G4, 1}, {WAVE_BELL, 0.09, 0.3, C5, 1}, {WAVE_BELL, 0.18, 0.5, E5, 1}}},
    {"researched", 0.28, {{WAVE_BELL, 0, 0.3, E5, 1}, {WAVE_BELL, 0.08, 0.3, G5, 1}, {WAVE_BELL, 0.16, 0.4, C6, 0.9},
                          {WAVE_BELL, 0.24, 0.7, E6, 0.7}}},
    {"eliminated", 0.4, {{WAVE_METAL, 0, 1.2, G3, 0.6}, {WAVE_BELL, 0, 1.2, C3, 1}}},
    {"victory", 0.55, {{WAVE_HORN, 0, 0.17, G4, 1.4}, {WAVE_HORN, 0.17, 0.17, C5, 1.4}, {WAVE_HORN, 0.34, 0.17, E5, 1.4},
                       {WAVE_HORN, 0.51, 1.4, G5, 1}, {WAVE_HORN, 0.51, 1.4, C5, 0.7}, {WAVE_HORN, 0.51, 1.4, E4, 0.6},
                       {WAVE_HORN, 0.51, 1.4, C3, 0.7}, {WAVE_BELL, 0.51, 1.2, C6, 0.5}}},
    {"defeat", 0.42, {{WAVE_HORN, 0, 0.36, G4, 1.2}, {WAVE_HORN, 0.34, 0.36, E_FLAT4, 1.2},
                      {WAVE_HORN, 0.68, 0.36, D4, 1.2}, {WAVE_HORN, 1.02, 1.1, C4, 1},
                      {WAVE_HORN, 1.02, 1.1, G3, 0.5}, {WAVE_HORN, 1.02, 1.1, C3, 0.7}}},

    {"hit", 0.09, {{WAVE_HISS, 0, 0.05, 2400, 1400, 1}}},
    {"blast", 0.55, {{WAVE_RUMBLE, 0, 0.55, 1800, 130, 1}, {WAVE_SINE, 0, 0.25, 130, 50, 0.6}}},
    {"death", 0.42, {{WAVE_RUMBLE, 0, 0.32, 3200, 350, 1}, {WAVE_METAL, 0.02, 0.3, 620, 140, 0.45}}},
    {"collapse", 0.95, {{WAVE_RUMBLE, 0, 1.6, 1200, 70, 1}, {WAVE_SINE, 0, 0.7, 100, 36, 0.8},
                        {WAVE_RUMBLE, 0.22, 0.7, 1500, 140, 0.7}, {WAVE_RUMBLE, 0.5, 0.9, 900, 100, 0.5},
                        {WAVE_METAL, 0.15, 0.9, 190, 120, 0.25}}},
    {"ability", 0.36, {{WAVE_BELL, 0, 0.45, 300, 1200, 1}, {WAVE_SINE, 0.06, 0.45, 450, 1800, 0.5},
                       {WAVE_HISS, 0, 0.4, 900, 4500, 0.3}}},
    {"founded", 0.45, {{WAVE_SINE, 0, 0.18, 170, 75, 1}, {WAVE_METAL, 0, 0.15, HOLD(330), 0.4},
                       {WAVE_METAL, 0.14, 0.22, HOLD(440), 0.4}, {WAVE_HISS, 0.14, 0.3, 3500, 2000, 0.12}}},

    {"rifle", 0.24, {{WAVE_SINE, 0, 0.11, 1500, 260, 1}, {WAVE_HISS, 0, 0.05, 2800, 1200, 0.6}}},
    {"repeater", 0.2, {{WAVE_HISS, 0, 0.05, 2000, 900, 1}, {WAVE_SINE, 0, 0.04, 600, 260, 0.6},
                       {WAVE_HISS, 0.07, 0.05, 2000, 900, 0.9}, {WAVE_SINE, 0.07, 0.04, 600, 260, 0.5}}},
    {"stinger", 0.12, {{WAVE_SINE, 0, 0.07, 3000, 1400, 1}}},
    {"drill", 0.16, {{WAVE_HORN, 0, 0.16, 260, 400, 0.6}, {WAVE_HISS, 0, 0.16, HOLD(2600), 1}}},
    {"hammer", 0.36, {{WAVE_METAL, 0, 0.2, HOLD(520), 0.7}, {WAVE_SINE, 0, 0.09, 220, 90, 1},
                      {WAVE_HISS, 0, 0.03, HOLD(2200), 0.6}}},
    {"cannon", 0.6, {{WAVE_SINE, 0, 0.3, 240, 55, 1}, {WAVE_RUMBLE, 0, 0.28, 3000, 250, 0.9}}},
    {"howitzer", 0.7, {{WAVE_SINE, 0, 0.5, 140, 40, 1}, {WAVE_RUMBLE, 0, 0.6, 1000, 110, 0.9},
                       {WAVE_SINE, 0.08, 0.55, 800, 1500, 0.07}}},
    {"autocannon", 0.38, {{WAVE_BELL, 0, 0.13, 520, 120, 1}, {WAVE_RUMBLE, 0, 0.09, 4000, 700, 0.8}}},
    {"flak", 0.4, {{WAVE_SINE, 0, 0.1, 420, 160, 1}, {WAVE_HISS, 0, 0.09, 1100, 500, 0.8},
                   {WAVE_SINE, 0.11, 0.12, 480, 180, 0.9}, {WAVE_HISS, 0.11, 0.14, 1300, 500, 0.7}}},
    {"rockets", 0.34, {{WAVE_HISS, 0, 0.42, 500, 3200, 1}, {WAVE_SINE, 0, 0.08, 260, 130, 0.5}}},
};
// clang-format on

const int RECIPE_COUNT = COUNT_OF(RECIPES);
