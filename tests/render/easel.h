/* A stage with a small game on it, in the default game's models, and all that gathers a frame of it. */
#pragma once

#include "render/frame_builder.h"
#include "render/stage.h"

/* Its types, in the rules' order. */
enum { BARRACKS, GUNSHIP, ORE_VEIN, TANK, TROOPER, WORKER };
/* Its pools, and its modifiers. */
enum { AMMO, FAME, SECRET, SHIELDS };
enum { BURNING, VETERAN };

typedef struct Easel {
    Stage *stage;
    Visuals *visuals;
    FrameBuilder *frame_builder; /* a thrifty one */
    Scene scene;
} Easel;

/* A test whose state is a new Easel. */
#define EASEL_TEST(test) cmocka_unit_test_setup_teardown(test, easel_enter, easel_leave)

int easel_enter(void **state);
int easel_leave(void **state);

/* Gives a unit of the view its details. */
ViewDetail *easel_detail(Easel *easel, int32_t row);
/* Gathers a frame, `ticks` after the last. The scene's events are used up. */
void easel_collect(Easel *easel, int32_t ticks);

int32_t easel_count(const Easel *easel, DrawBucket bucket, int type, Section section);
/* There must be just one. */
ModelInstance easel_instance(const Easel *easel, DrawBucket bucket, int type, Section section);
int32_t easel_count_sprites(const Easel *easel, SpriteLayer layer, SpriteShape shape);
