/* Horde's sounds. The colony is ratchets, bells and steam whistles in D minor, and the infected are low and wet. A
 * weapon that draws the infected is as much louder to the player. */
#include "base/fixed.h"
#include "synth.h"

/* A steady pitch, as a note's `from_hertz` and `to_hertz`. */
#define HOLD(hertz) hertz, hertz
#define D2 HOLD(73.42)
#define D3 HOLD(146.83)
#define A_FLAT3 HOLD(207.65)
#define A3 HOLD(220.00)
#define D4 HOLD(293.66)
#define E_FLAT4 HOLD(311.13)
#define F4 HOLD(349.23)
#define F_SHARP4 HOLD(369.99)
#define A4 HOLD(440.00)
#define D5 HOLD(587.33)
#define F5 HOLD(698.46)
#define F_SHARP5 HOLD(739.99)
#define A5 HOLD(880.00)
#define D6 HOLD(1174.66)

// clang-format off
const Recipe RECIPES[] = {
    {"click", 0.2, {{WAVE_METAL, 0, 0.035, HOLD(1100), 1}, {WAVE_HISS, 0, 0.015, HOLD(3400), 0.6}}},
    {"select", 0.18, {{WAVE_METAL, 0, 0.04, HOLD(760), 0.8}, {WAVE_BELL, 0.03, 0.09, A5, 1}}},
    {"order", 0.22, {{WAVE_SINE, 0, 0.06, 420, 300, 1}, {WAVE_HISS, 0, 0.02, HOLD(1800), 0.5},
                     {WAVE_BELL, 0.06, 0.1, D5, 0.8}}},
    {"attack-order", 0.28, {{WAVE_HISS, 0, 0.04, 1500, 2600, 0.8}, {WAVE_METAL, 0, 0.05, A4, 0.6},
                            {WAVE_METAL, 0.09, 0.1, D4, 1}, {WAVE_HISS, 0.09, 0.04, HOLD(2800), 0.8}}},
    {"refused", 0.22, {{WAVE_METAL, 0, 0.1, A_FLAT3, 1}, {WAVE_METAL, 0.1, 0.16, D3, 1}}},
    {"alarm", 0.38, {{WAVE_METAL, 0, 0.35, F5, 1}, {WAVE_METAL, 0.17, 0.35, D5, 0.9}, {WAVE_METAL, 0.34, 0.35, F5, 1},
                     {WAVE_METAL, 0.51, 0.45, D5, 0.9}, {WAVE_BELL, 0, 0.9, D4, 0.5}}},
    {"trained", 0.12, {{WAVE_BELL, 0, 0.12, A4, 0.8}, {WAVE_BELL, 0.07, 0.18, D5, 1}}},
    {"built", 0.26, {{WAVE_HORN, 0, 0.4, 540, 587, 1}, {WAVE_HORN, 0, 0.4, 820, 880, 0.6},
                     {WAVE_HISS, 0, 0.45, 4200, 3000, 0.5}}},
    {"researched", 0.28, {{WAVE_METAL, 0, 0.04, HOLD(900), 0.6}, {WAVE_METAL, 0.06, 0.04, HOLD(1000), 0.6},
                          {WAVE_BELL, 0.12, 0.3, D5, 1}, {WAVE_BELL, 0.21, 0.3, A5, 1}, {WAVE_BELL, 0.3, 0.45, D6, 0.8}}},
    {"eliminated", 0.4, {{WAVE_METAL, 0, 1, A_FLAT3, 0.6}, {WAVE_BELL, 0, 1, D3, 1}}},
    {"victory", 0.55, {{WAVE_HORN, 0, 0.24, A3, 1.4}, {WAVE_HORN, 0.24, 0.14, D4, 1.4}, {WAVE_HORN, 0.38, 0.24, A4, 1.4},
                       {WAVE_HORN, 0.62, 1.1, D5, 1}, {WAVE_HORN, 0.62, 1.1, F_SHARP4, 0.7},
                       {WAVE_HORN, 0.62, 1.1, A3, 0.6}, {WAVE_HORN, 0.62, 1.1, D3, 0.7}, {WAVE_BELL, 0.62, 1, D6, 0.5}}},
    {"defeat", 0.45, {{WAVE_HORN, 0, 0.42, F4, 1.1}, {WAVE_HORN, 0.4, 0.42, E_FLAT4, 1.1},
                      {WAVE_HORN, 0.8, 1, 294, 270, 1}, {WAVE_HORN, 0.8, 1, A_FLAT3, 0.5}, {WAVE_METAL, 0.8, 1, D3, 1},
                      {WAVE_RUMBLE, 0.8, 1, 400, 90, 0.7}}},
    {"wave-horn", 0.7, {{WAVE_HORN, 0, 0.9, 132, 147, 1}, {WAVE_HORN, 0, 0.9, 200, 221, 0.7},
                        {WAVE_HORN, 0, 0.9, D2, 0.7}, {WAVE_HORN, 0.8, 1.6, 160, 153, 1.1},
                        {WAVE_HORN, 0.8, 1.6, 222, 216, 0.8}, {WAVE_HORN, 0.8, 1.6, 80, 76, 0.8},
                        {WAVE_HORN, 0.8, 1.3, 322, 305, 0.3}, {WAVE_RUMBLE, 0.8, 1.6, 500, 120, 0.6}}},
    {"dawn", 0.2, {{WAVE_BELL, 0, 0.6, A4, 0.9}, {WAVE_BELL, 0.22, 0.6, D5, 0.9}, {WAVE_BELL, 0.44, 0.75, F_SHARP5, 0.8},
                   {WAVE_SINE, 0.44, 0.75, D4, 0.5}}},

    {"hit", 0.08, {{WAVE_RUMBLE, 0, 0.06, 1300, 400, 1}, {WAVE_SINE, 0, 0.04, 210, 120, 0.6}}},
    {"blast", 0.3, {{WAVE_RUMBLE, 0, 0.35, 1400, 120, 1}, {WAVE_SINE, 0, 0.16, 120, 50, 0.6}}},
    {"death", 0.2, {{WAVE_HORN, 0, 0.3, 150, 78, 0.6}, {WAVE_HORN, 0, 0.3, 173, 87, 0.5},
                    {WAVE_HISS, 0, 0.28, 900, 420, 0.8}, {WAVE_RUMBLE, 0.2, 0.12, 500, 140, 1}}},
    {"collapse", 0.8, {{WAVE_RUMBLE, 0, 1, 1100, 80, 1}, {WAVE_SINE, 0, 0.5, 95, 38, 0.8},
                       {WAVE_HISS, 0.03, 0.08, 1900, 900, 0.8}, {WAVE_HISS, 0.17, 0.1, 1400, 600, 0.7},
                       {WAVE_RUMBLE, 0.3, 0.6, 1300, 120, 0.6}, {WAVE_HISS, 0.42, 0.08, 1700, 800, 0.4}}},
    {"ability", 0.25, {{WAVE_RUMBLE, 0, 0.22, 900, 200, 1}, {WAVE_SINE, 0, 0.14, 220, 90, 0.7}}},
    {"founded", 0.36, {{WAVE_SINE, 0, 0.08, 330, 170, 1}, {WAVE_HISS, 0, 0.03, HOLD(1500), 0.6},
                       {WAVE_SINE, 0.15, 0.1, 370, 180, 1}, {WAVE_HISS, 0.15, 0.03, HOLD(1700), 0.6}}},

    {"bow", 0.13, {{WAVE_BELL, 0, 0.09, 260, 190, 1}, {WAVE_HISS, 0.01, 0.13, 3600, 1600, 0.5}}},
    {"bolt", 0.32, {{WAVE_BELL, 0, 0.22, 130, 85, 1}, {WAVE_METAL, 0, 0.05, HOLD(480), 0.6},
                    {WAVE_HISS, 0.02, 0.2, 2400, 900, 0.4}}},
    {"rifle", 0.3, {{WAVE_HISS, 0, 0.03, HOLD(3000), 1}, {WAVE_RUMBLE, 0, 0.2, 3800, 400, 0.9},
                    {WAVE_SINE, 0, 0.06, 300, 110, 0.7}}},
    {"long-rifle", 0.45, {{WAVE_HISS, 0, 0.04, HOLD(4200), 1}, {WAVE_RUMBLE, 0, 0.3, 5000, 350, 1},
                          {WAVE_SINE, 0, 0.1, 240, 70, 0.8}, {WAVE_RUMBLE, 0.2, 0.28, 1400, 300, 0.25}}},
    {"rotary-gun", 0.34, {{WAVE_RUMBLE, 0, 0.08, 3400, 500, 1}, {WAVE_METAL, 0, 0.05, 260, 140, 0.7},
                          {WAVE_RUMBLE, 0.1, 0.08, 3100, 500, 0.9}, {WAVE_METAL, 0.1, 0.05, 240, 130, 0.6}}},
    {"flame", 0.24, {{WAVE_RUMBLE, 0, 0.3, 450, 1100, 0.8}, {WAVE_RUMBLE, 0.1, 0.36, 900, 500, 1},
                     {WAVE_HISS, 0, 0.4, 2200, 3000, 0.25}}},
    {"shell", 0.7, {{WAVE_SINE, 0, 0.45, 150, 38, 1}, {WAVE_RUMBLE, 0, 0.65, 2200, 100, 1},
                    {WAVE_METAL, 0, 0.2, HOLD(180), 0.15}}},
    {"claws", 0.14, {{WAVE_HORN, 0, 0.24, 98, 124, 0.5}, {WAVE_HORN, 0, 0.24, 109, 131, 0.4},
                     {WAVE_HISS, 0, 0.2, 600, 900, 0.6}, {WAVE_HISS, 0.1, 0.09, 2400, 1100, 0.9}}},
    {"fists", 0.55, {{WAVE_SINE, 0, 0.26, 110, 42, 1}, {WAVE_RUMBLE, 0, 0.22, 900, 130, 0.9},
                     {WAVE_HORN, 0, 0.34, 72, 56, 0.5}}},
    {"bile", 0.2, {{WAVE_HISS, 0, 0.16, 700, 2600, 1}, {WAVE_SINE, 0, 0.05, 240, 520, 0.7},
                   {WAVE_SINE, 0.06, 0.05, 300, 700, 0.5}}},
};
// clang-format on

const int RECIPE_COUNT = COUNT_OF(RECIPES);
