/* The sounds of Crowns: wood, bells and horns in D for the interface, and steel and gut for the fighting. */
#include "base/fixed.h"
#include "sounds/synth.h"

/* A steady pitch, as a note's `from_hertz` and `to_hertz`. */
#define HOLD(hertz) hertz, hertz
#define D3 HOLD(146.83)
#define A3 HOLD(220.00)
#define D4 HOLD(293.66)
#define E4 HOLD(329.63)
#define F4 HOLD(349.23)
#define F_SHARP4 HOLD(369.99)
#define A4 HOLD(440.00)
#define D5 HOLD(587.33)
#define F_SHARP5 HOLD(739.99)
#define A5 HOLD(880.00)
#define D6 HOLD(1174.66)

// clang-format off
const Recipe RECIPES[] = {
    {"click", 0.22, {{WAVE_SINE, 0, 0.04, 820, 560, 1}, {WAVE_HISS, 0, 0.015, HOLD(1900), 0.5}}},
    {"select", 0.18, {{WAVE_BELL, 0, 0.12, A4, 1}, {WAVE_HISS, 0, 0.02, HOLD(1500), 0.3}}},
    {"order", 0.24, {{WAVE_SINE, 0, 0.07, 300, 190, 1}, {WAVE_SINE, 0.07, 0.09, 380, 240, 0.9},
                     {WAVE_HISS, 0, 0.03, HOLD(1400), 0.3}}},
    {"attack-order", 0.26, {{WAVE_HISS, 0, 0.2, 2600, 6000, 0.8}, {WAVE_METAL, 0.07, 0.25, HOLD(2100), 0.5},
                            {WAVE_SINE, 0, 0.12, 170, 90, 1}}},
    {"refused", 0.24, {{WAVE_BELL, 0, 0.09, HOLD(165), 1}, {WAVE_BELL, 0.11, 0.15, HOLD(139), 1}}},
    {"alarm", 0.4, {{WAVE_HORN, 0, 0.24, 208, 220, 1}, {WAVE_HORN, 0.22, 0.7, 322, 330, 1},
                    {WAVE_HORN, 0.22, 0.7, 162, 165, 0.4}}},
    {"trained", 0.1, {{WAVE_BELL, 0, 0.14, D5, 1}, {WAVE_BELL, 0.06, 0.18, A5, 0.7}}},
    {"built", 0.28, {{WAVE_SINE, 0, 0.05, 520, 300, 1}, {WAVE_SINE, 0.12, 0.05, 520, 300, 1},
                     {WAVE_BELL, 0.24, 0.4, D5, 0.8}, {WAVE_BELL, 0.24, 0.4, A4, 0.6}}},
    {"researched", 0.32, {{WAVE_HORN, 0, 0.14, D4, 1}, {WAVE_HORN, 0.14, 0.14, A4, 1}, {WAVE_HORN, 0.28, 0.55, D5, 1},
                          {WAVE_HORN, 0.28, 0.55, A4, 0.5}, {WAVE_BELL, 0.28, 0.6, D6, 0.4}}},
    {"eliminated", 0.4, {{WAVE_METAL, 0, 1.1, D4, 0.5}, {WAVE_BELL, 0, 1.1, D3, 1}, {WAVE_SINE, 0, 1.1, F4, 0.4}}},
    {"victory", 0.55, {{WAVE_HORN, 0, 0.15, A4, 1.4}, {WAVE_HORN, 0.16, 0.11, A4, 1.2}, {WAVE_HORN, 0.28, 0.22, D5, 1.4},
                       {WAVE_HORN, 0.5, 0.18, F_SHARP5, 1.2}, {WAVE_HORN, 0.68, 1.1, A5, 0.9},
                       {WAVE_HORN, 0.68, 1.1, D5, 0.8}, {WAVE_HORN, 0.68, 1.1, F_SHARP4, 0.6},
                       {WAVE_HORN, 0.68, 1.1, D3, 0.7}}},
    {"defeat", 0.42, {{WAVE_HORN, 0, 0.4, F4, 1.2}, {WAVE_HORN, 0.38, 0.4, E4, 1.2}, {WAVE_HORN, 0.76, 1, D4, 1},
                      {WAVE_HORN, 0.76, 1, A3, 0.6}, {WAVE_METAL, 0.76, 1, D3, 0.8}}},

    {"hit", 0.08, {{WAVE_SINE, 0, 0.05, 330, 150, 1}, {WAVE_HISS, 0, 0.03, 1800, 900, 0.6}}},
    {"blast", 0.5, {{WAVE_SINE, 0, 0.22, 110, 42, 1}, {WAVE_RUMBLE, 0, 0.4, 900, 120, 0.9},
                    {WAVE_HISS, 0.1, 0.25, 1500, 700, 0.15}}},
    {"death", 0.22, {{WAVE_HORN, 0, 0.18, 190, 115, 0.6}, {WAVE_SINE, 0.17, 0.12, 130, 60, 1},
                     {WAVE_METAL, 0.19, 0.1, HOLD(1250), 0.15}}},
    {"collapse", 0.8, {{WAVE_HISS, 0, 0.1, 1400, 600, 0.7}, {WAVE_RUMBLE, 0.05, 1.2, 700, 70, 1},
                       {WAVE_SINE, 0.1, 0.5, 90, 38, 0.7}, {WAVE_HISS, 0.28, 0.1, 1000, 500, 0.5},
                       {WAVE_RUMBLE, 0.45, 0.7, 1100, 110, 0.6}}},
    {"ability", 0.14, {{WAVE_SINE, 0, 0.4, D5, 1}, {WAVE_SINE, 0.06, 0.36, A5, 0.6}, {WAVE_BELL, 0.12, 0.3, D6, 0.3}}},
    {"founded", 0.36, {{WAVE_SINE, 0, 0.07, 420, 220, 1}, {WAVE_HISS, 0, 0.03, HOLD(1500), 0.6},
                       {WAVE_SINE, 0.17, 0.08, 460, 240, 1}, {WAVE_HISS, 0.17, 0.03, HOLD(1600), 0.6}}},

    {"sword", 0.22, {{WAVE_METAL, 0, 0.22, HOLD(1480), 0.8}, {WAVE_METAL, 0, 0.16, HOLD(2350), 0.5},
                     {WAVE_HISS, 0, 0.05, 4500, 2500, 1}}},
    {"spear", 0.2, {{WAVE_HISS, 0, 0.08, 900, 2400, 0.6}, {WAVE_SINE, 0.05, 0.08, 380, 170, 1}}},
    {"lance", 0.3, {{WAVE_SINE, 0, 0.12, 220, 80, 1}, {WAVE_METAL, 0, 0.2, HOLD(830), 0.5},
                    {WAVE_HISS, 0, 0.06, 2200, 900, 0.7}}},
    {"bow", 0.17, {{WAVE_BELL, 0, 0.1, 260, 190, 1}, {WAVE_HISS, 0.02, 0.2, 3400, 1500, 0.5}}},
    {"crossbow", 0.22, {{WAVE_HISS, 0, 0.02, HOLD(2500), 1}, {WAVE_BELL, 0.015, 0.1, 170, 120, 1},
                        {WAVE_HISS, 0.03, 0.12, 4200, 2200, 0.35}}},
    {"ram", 0.55, {{WAVE_SINE, 0, 0.3, 120, 48, 1}, {WAVE_RUMBLE, 0, 0.2, 1000, 200, 0.7},
                   {WAVE_BELL, 0, 0.1, HOLD(185), 0.4}}},
    {"catapult", 0.42, {{WAVE_BELL, 0, 0.18, 70, 130, 0.6}, {WAVE_SINE, 0.15, 0.14, 200, 70, 1},
                        {WAVE_HISS, 0.15, 0.35, 900, 350, 0.4}}},
};
// clang-format on

const int RECIPE_COUNT = COUNT_OF(RECIPES);
