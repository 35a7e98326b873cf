/* The logo, the program's icon, the frame of the panels, and the cursors. */
#include "pictures.h"

const Finish BRASS = {0xf6d278, 0xb07424};
const Finish IRON = {0x5c5a60, 0x343238};
const Finish STEEL = {0xf0f4f8, 0x949ca8};
const Finish WOOD = {0xa06c3c, 0x6c4424};
const Finish PALE_WOOD = {0xf4dca8, 0xd0a464};
const Finish PAPER = {0xf8f0d8, 0xd0c098};
const Finish RED = {0xe05840, 0x9c2c24};
const Finish FIRE = {0xffe870, 0xf88428};
const Finish PALLOR = {0xdce4b8, 0x849468};
const Finish BILE = {0xe8ff80, 0x98d028};
const Finish SOOT = {0x221c1c, 0x221c1c};
static const Finish PLATE = {0x252326, 0x252326};
static const Finish OLD_BRASS = {0xb08c48, 0x7c5c2c};

// clang-format off
/* Slab letters, riveted together from plates. The O is a cogwheel round a skull. */
static const Shape LOGO[] = {
    SHAPE(IRON, 3, {10, 20, 274, 20, 279, 50, 274, 80, 10, 80, 5, 50}),
    SHAPE(BRASS, 0.5F, {24, 44, 48, 44, 48, 55, 24, 55}),
    SHAPE(BRASS, 0.5F, {12, 10, 33, 10, 33, 17, 30, 17, 30, 83, 33, 83, 33, 90, 12, 90, 12, 83, 16, 83, 16, 17, 12, 17}),
    SHAPE(BRASS, 0.5F, {39, 10, 60, 10, 60, 17, 56, 17, 56, 83, 60, 83, 60, 90, 39, 90, 39, 83, 42, 83, 42, 17, 39, 17}),
    SHAPE(SOOT, 28, {97, 50}),
    SHAPE(BRASS, 32, {97, 50}, .band = 8, .teeth = 12),
    SHAPE(BRASS, 0.5F, {153, 50, 167, 48, 180, 83, 184, 83, 184, 90, 168, 90}),
    SHAPE(BRASS, 6, {148, 15.5F, 163, 15.5F, 171, 24, 171, 40, 163, 49, 148, 49}, .line = true),
    SHAPE(BRASS, 0.5F, {133, 10, 151, 10, 151, 83, 155, 83, 155, 90, 133, 90, 133, 83, 137, 83, 137, 17, 133, 17}),
    SHAPE(BRASS, 6, {200, 15.5F, 212, 15.5F, 222, 27, 222, 73, 212, 84.5F, 200, 84.5F}, .line = true),
    SHAPE(BRASS, 0.5F, {185, 10, 203, 10, 203, 90, 187, 90, 187, 83, 189, 83, 189, 17, 185, 17}),
    SHAPE(BRASS, 0.5F, {244, 10, 272, 10, 272, 29, 266, 29, 264, 21, 244, 21}),
    SHAPE(BRASS, 0.5F, {244, 90, 272, 90, 272, 71, 266, 71, 264, 79, 244, 79}),
    SHAPE(BRASS, 0.5F, {244, 44, 263, 44, 263, 55, 244, 55}),
    SHAPE(BRASS, 0.5F, {231, 10, 249, 10, 249, 90, 231, 90, 231, 83, 235, 83, 235, 17, 231, 17}),
    SHAPE(SOOT, 1.6F, {23, 49.5F}, .flat = true), SHAPE(SOOT, 1.6F, {49, 49.5F}, .flat = true),
    SHAPE(SOOT, 1.6F, {144, 17}, .flat = true), SHAPE(SOOT, 1.6F, {144, 49.5F}, .flat = true),
    SHAPE(SOOT, 1.6F, {196, 17}, .flat = true), SHAPE(SOOT, 1.6F, {196, 83}, .flat = true),
    SHAPE(SOOT, 1.6F, {242, 17}, .flat = true), SHAPE(SOOT, 1.6F, {242, 83}, .flat = true), {0}};

#define SKULL(x, size) { \
    SHAPE(PALLOR, 5 * (size), {(x) - 7 * (size), 50 - 14 * (size), (x) + 7 * (size), 50 - 14 * (size), \
        (x) + 12 * (size), 50 - 7 * (size), (x) + 11 * (size), 50 + 3 * (size), (x) + 6 * (size), 50 + 6 * (size), \
        (x) + 5 * (size), 50 + 14 * (size), (x) - 5 * (size), 50 + 14 * (size), (x) - 6 * (size), 50 + 6 * (size), \
        (x) - 11 * (size), 50 + 3 * (size), (x) - 12 * (size), 50 - 7 * (size)}), \
    EYE(x, -(size), size), EYE(x, size, size), \
    SHAPE(SOOT, 0.5F, {x, 50 + 3 * (size), (x) + 2 * (size), 50 + 8 * (size), (x) - 2 * (size), 50 + 8 * (size)}, .flat = true), \
    GAP((x) - 4.5F * (size), size), GAP(x, size), GAP((x) + 4.5F * (size), size), {0}}
#define EYE(x, side, size) \
    SHAPE(SOOT, 2 * (size), {(x) + 4 * (side), 50 - 2 * (size), (x) + 11.5F * (side), 50 - 6 * (size), \
                             (x) + 11 * (side), 50, (x) + 6 * (side), 50 + (size)}, .flat = true), \
    SHAPE(BILE, 2 * (size), {(x) + 8 * (side), 50 - 1.5F * (size)}, .flat = true)
#define GAP(x, size) SHAPE(SOOT, 0.7F * (size), {x, 50 + 13 * (size), x, 50 + 19 * (size)}, .flat = true)

static const Shape LOGO_SKULL[] = SKULL(97, 1.0F);
static const Shape BADGE[] = {SHAPE(SOOT, 38, {50, 50}), SHAPE(BRASS, 41, {50, 50}, .band = 7, .teeth = 12), {0}};
static const Shape BADGE_SKULL[] = SKULL(50, 1.45F);

/* A nine-slice, whose corners are a third of its side. */
static const Shape PANEL[] = {
    SHAPE(PLATE, 0, {14, 3, 86, 3, 97, 14, 97, 86, 86, 97, 14, 97, 3, 86, 3, 14}),
    SHAPE(OLD_BRASS, 0, {14, 2, 86, 2, 98, 14, 98, 86, 86, 98, 14, 98, 2, 86, 2, 14}, .band = 5),
    SHAPE(BRASS, 4.5F, {11, 11}), SHAPE(BRASS, 4.5F, {89, 11}), SHAPE(BRASS, 4.5F, {11, 89}), SHAPE(BRASS, 4.5F, {89, 89}), {0}};

#define ARROW {6, 6, 72, 46, 46, 50, 60, 80, 46, 87, 32, 57, 12, 76}
static const Shape POINTER[] = {SHAPE(BRASS, 0, ARROW), {0}};
static const Shape LIT_POINTER[] = {SHAPE(PAPER, 0, ARROW), {0}};
static const Shape SMALL_POINTER[] = {SHAPE(BRASS, 0, {6, 6, 46, 20, 28, 28, 20, 46}), {0}};

#define SIGHT(finish) { \
    SHAPE(finish, 33, {50, 50}, .band = 8), SHAPE(finish, 4, {50, 9, 50, 30}), SHAPE(finish, 4, {50, 70, 50, 91}), \
    SHAPE(finish, 4, {9, 50, 30, 50}), SHAPE(finish, 4, {70, 50, 91, 50}), {0}}
static const Shape BRASS_SIGHT[] = SIGHT(BRASS);
static const Shape RED_SIGHT[] = SIGHT(RED);
static const Shape BARRED[] = {SHAPE(RED, 6, {27, 27, 73, 73}), SHAPE(RED, 42, {50, 50}, .band = 12), {0}};
static const Shape AXE[] = {
    SHAPE(PALE_WOOD, 5, {40, 90, 78, 32}), SHAPE(STEEL, 1, {62, 34, 72, 40, 94, 42, 92, 58, 80, 72, 68, 52, 56, 44}), {0}};
static const Shape HAMMER[] = {
    SHAPE(PALE_WOOD, 5, {36, 90, 70, 50}), SHAPE(STEEL, 1, {58, 26, 94, 56, 80, 73, 44, 43}), {0}};

#define CURSOR(name, ...) {"cursors/" name ".png", 32, 32, 4, {__VA_ARGS__}}
const Drawing THEME[] = {
    {"menu/logo.png", 796, 280, 1.3F, {LOGO, LOGO_SKULL}},
    {"icon.png", 256, 256, 1.6F, {BADGE, BADGE_SKULL}},
    {"menu/panel.png", 72, 72, 1.6F, {PANEL}},
    CURSOR("pointer", POINTER), CURSOR("button", LIT_POINTER), CURSOR("aim", BRASS_SIGHT), CURSOR("attack", RED_SIGHT),
    CURSOR("forbidden", BARRED), CURSOR("gather", SMALL_POINTER, AXE), CURSOR("build", SMALL_POINTER, HAMMER), {0}};
// clang-format on
