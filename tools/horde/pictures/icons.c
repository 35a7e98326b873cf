/* The icons of resources, upgrades and abilities. */
#include "pictures.h"

static const Finish BLUED_STEEL = {0xb8cce0, 0x64788c};
static const Finish BRICK = {0xc86c48, 0x8c402c};
static const Finish GREEN = {0x70e0a0, 0x309860};

// clang-format off
static const Shape SCRIP[] = {
    SHAPE(PAPER, 2, {7, 32, 72, 12, 84, 52, 19, 72}),
    SHAPE(RED, 1, {15, 36, 68, 20, 76, 48, 23, 64}, .flat = true, .band = 2.5F),
    SHAPE(RED, 9, {42, 42}, .flat = true),
    SHAPE(BRASS, 28, {66, 66}),
    SHAPE(WOOD, 15, {66, 66}, .flat = true, .band = 8, .teeth = 8), {0}};

static const Shape TIMBER[] = {
    SHAPE(WOOD, 17, {58, 72, 79, 54}), SHAPE(WOOD, 17, {23, 72, 50, 50}), SHAPE(WOOD, 17, {40, 42, 64, 23}),
    SHAPE(PALE_WOOD, 15, {23, 72}), SHAPE(PALE_WOOD, 15, {58, 72}), SHAPE(PALE_WOOD, 15, {40, 42}),
    SHAPE(WOOD, 8, {23, 72}, .flat = true, .band = 2.5F), SHAPE(WOOD, 8, {58, 72}, .flat = true, .band = 2.5F),
    SHAPE(WOOD, 8, {40, 42}, .flat = true, .band = 2.5F), {0}};

static const Shape INGOTS[] = {
    SHAPE(BLUED_STEEL, 1, {5, 84, 12, 56, 42, 56, 48, 84}), SHAPE(BLUED_STEEL, 1, {52, 84, 58, 56, 88, 56, 95, 84}),
    SHAPE(BLUED_STEEL, 1, {24, 53, 31, 27, 69, 27, 76, 53}), SHAPE(STEEL, 1, {31, 27, 38, 16, 62, 16, 69, 27}), {0}};

static const Shape SAW[] = {
    SHAPE(STEEL, 33, {50, 44}, .teeth = 14), SHAPE(BRASS, 11, {50, 44}), SHAPE(SOOT, 4, {50, 44}, .flat = true),
    SHAPE(WOOD, 12, {19, 80, 82, 80}), SHAPE(PALE_WOOD, 10, {19, 80}), {0}};

static const Shape DYNAMITE[] = {
    SHAPE(PAPER, 2, {58, 38, 62, 22, 76, 18}, .line = true),
    SHAPE(RED, 8, {17, 74, 43, 32}), SHAPE(RED, 8, {46, 88, 70, 48}), SHAPE(RED, 8, {31, 83, 57, 39}),
    SHAPE(SOOT, 3, {23, 50, 65, 74}),
    SHAPE(FIRE, 0, {80, 4, 84, 14, 96, 13, 88, 21, 93, 32, 81, 27, 73, 35, 73, 23, 63, 15, 75, 14}), {0}};

static const Shape BROADHEAD[] = {
    SHAPE(RED, 0, {6, 76, 22, 60, 38, 62, 40, 78, 24, 94, 22, 78}), SHAPE(PALE_WOOD, 3.5F, {18, 82, 62, 38}),
    SHAPE(STEEL, 0, {94, 6, 76, 64, 64, 36, 36, 24}), SHAPE(IRON, 1, {66, 34, 86, 14}, .flat = true), {0}};

static const Shape KEG[] = {
    SHAPE(WOOD, 3, {27, 12, 73, 12, 82, 36, 82, 66, 73, 90, 27, 90, 18, 66, 18, 36}),
    SHAPE(BRASS, 3, {20, 25, 80, 25}), SHAPE(BRASS, 3, {20, 78, 80, 78}),
    SHAPE(FIRE, 1, {52, 34, 56, 47, 62, 43, 64, 58, 57, 68, 43, 68, 36, 58, 41, 46, 45, 50}), {0}};

static const Shape GEARS[] = {
    SHAPE(STEEL, 18, {73, 28}, .band = 12, .teeth = 7), SHAPE(BRASS, 29, {39, 61}, .band = 12, .teeth = 10),
    SHAPE(BRASS, 3, {22, 61, 56, 61}), SHAPE(BRASS, 3, {39, 44, 39, 78}), SHAPE(IRON, 7, {39, 61}), {0}};

static const Shape BRACING[] = {
    SHAPE(WOOD, 0, {8, 93, 8, 24, 21, 6, 34, 24, 34, 93}), SHAPE(WOOD, 0, {37, 93, 37, 24, 50, 6, 63, 24, 63, 93}),
    SHAPE(WOOD, 0, {66, 93, 66, 24, 79, 6, 92, 24, 92, 93}),
    SHAPE(BLUED_STEEL, 7, {14, 40, 86, 80}), SHAPE(BLUED_STEEL, 7, {14, 80, 86, 40}),
    SHAPE(BRASS, 6, {50, 60}), SHAPE(BRASS, 3, {15, 40}), SHAPE(BRASS, 3, {85, 40}), SHAPE(BRASS, 3, {15, 80}),
    SHAPE(BRASS, 3, {85, 80}), {0}};

static const Shape COTTAGE[] = {
    SHAPE(BRICK, 0, {58, 20, 70, 20, 70, 45, 58, 45}), SHAPE(PAPER, 0, {14, 52, 72, 52, 72, 92, 14, 92}),
    SHAPE(RED, 1, {5, 56, 43, 20, 81, 56}), SHAPE(FIRE, 0, {24, 65, 40, 65, 40, 80, 24, 80}),
    SHAPE(GREEN, 0, {74, 46, 95, 70, 83, 70, 83, 94, 65, 94, 65, 70, 53, 70}), {0}};

static const Shape CROSS[] = {
    SHAPE(PAPER, 44, {50, 50}),
    SHAPE(GREEN, 1, {40, 20, 60, 20, 60, 40, 80, 40, 80, 60, 60, 60, 60, 80, 40, 80, 40, 60, 20, 60, 20, 40, 40, 40}), {0}};

/* A horn, with one wave for a quiet weapon and three for the loudest. */
static const Shape HORN[] = {
    SHAPE(BRASS, 1, {6, 44, 22, 42, 34, 34, 44, 18, 44, 82, 34, 66, 22, 58, 6, 56}),
    SHAPE(PAPER, 3, {55, 38, 59, 50, 55, 62}, .line = true), {0}};
static const Shape SECOND_WAVE[] = {SHAPE(FIRE, 3, {66, 27, 72, 38, 74, 50, 72, 62, 66, 73}, .line = true), {0}};
static const Shape THIRD_WAVE[] = {SHAPE(RED, 3, {78, 16, 87, 32, 90, 50, 87, 68, 78, 84}, .line = true), {0}};

#define ICON(name, ...) {"icons/" name ".png", 96, 96, 2.5F, {__VA_ARGS__}}
const Drawing ICONS[] = {
    ICON("scrip", SCRIP), ICON("timber", TIMBER), ICON("iron", INGOTS),
    ICON("steam-saws", SAW), ICON("blasting", DYNAMITE), ICON("broadheads", BROADHEAD), ICON("fine-powder", KEG),
    ICON("winches", GEARS), ICON("iron-bracing", BRACING), ICON("rebuild", COTTAGE), ICON("first-aid", CROSS),
    ICON("quiet", HORN), ICON("loud", HORN, SECOND_WAVE), ICON("deafening", HORN, SECOND_WAVE, THIRD_WAVE), {0}};
// clang-format on
