/* A small made-up world to draw and click on, with no sim behind it. */
#pragma once

#include "render/eye.h"
#include "render/terrain/surface.h"
#include "rules/rules.h"
#include "test.h"
#include "view/view.h"

enum { STAGE_WIDTH = 64, STAGE_DEPTH = 48, STAGE_CAPACITY = 2048, SCREEN_WIDTH = 800, SCREEN_HEIGHT = 600 };
enum { RIFLEMAN, CANNON, SWORDSMAN, STAGE_TYPE_COUNT, STAGE_HEALTH = 100 };

/* Flat, but for a plateau four levels high over 48 <= x. The view is player 1's, and player 3 is an ally. */
typedef struct Stage {
    Arena arena;
    Terrain terrain;
    Surface surface;
    Rules rules;
    View view;
    Eye eye; /* on the middle of the map, from the south */
} Stage;

/* A test whose state is a new Stage. */
#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, stage_enter, stage_leave)

int stage_enter(void **state);
int stage_leave(void **state);

Point point_at(float x, float z);
/* Returns its row. */
int32_t stage_add(Stage *stage, int player, int type, float x, float z);
/* Where the ground at (x, z) is on the screen. */
vec2s stage_pixel(const Stage *stage, float x, float z);

/* Of any size up to `longest`, in patches of every height, ramp, material and cover. */
Terrain terrain_random(Arena *arena, uint64_t seed, int32_t longest);
