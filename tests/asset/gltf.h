/* Small glTF and PNG files, written in the test's scratch folder. JSON is given with ' for ". */
#pragma once

#include "asset/model.h"
#include "base/fixed.h"
#include "support/scratch.h"
#include "support/texts.h"

#define STORED_MODELS MYRIAD_SOURCE_DIR "/tests/asset/stored"

#define RED \
    { 255, 0, 0, 255 }
#define GREEN \
    { 0, 255, 0, 255 }
#define BLUE \
    { 0, 0, 255, 255 }
#define CLEAR \
    { 255, 255, 255, 0 }

/* An accessor. */
typedef struct Column {
    const void *values;
    int count, width;
    bool bytes; /* rather than floats */
} Column;

/* `members` are all but the asset, the scene, the accessors and the buffer. Node 0 is the root. */
void gltf_write(Arena *arena, const char *path, const Column *columns, int count, const char *members);
/* An upright square for each of `count` materials, all in one place, that shows all of its texture. */
void gltf_write_cards(Arena *arena, const char *path, int count, const char *members);
/* One card with the image at `uri`. `more` are further members of its material, each after a comma. */
void gltf_write_card(Arena *arena, const char *path, const char *uri, const char *more);
/* A card from -1 to 1 across and 0 to 2 up, with a green, a clear and a red stripe. Its top left corner is held by four
 * bones, at 0.4, 0.3, 0.2 and 0.1, and its top right by the first. In the second that "Walking_A" lasts they go 8
 * across, 8 up, 8 forward and 8 back. `stance` names an animation that holds the first 1 higher. */
void gltf_write_banner(Arena *arena, const char *path, const char *stance);

void png_write(const char *path, int width, int height, const uint8_t (*rgba)[4]);

/* Fails the test at any error. */
const Model *import_sound(Arena *arena, const char *path);
/* As 0xRRGGBB, or -1 where it is masked, at a place on a card that is measured from its top left. */
int card_colour(const Model *model, int card, float across, float down);
