/* Walls that join up. A building with an `arm_model` reaches an arm to each wall or gate of its owner that it touches,
 * along a side or at a corner. Only what the view holds counts, so no arm points at something unseen. */
#pragma once

#include "render/canvas.h"

/* Of those near the screen. Any more stand without arms. */
enum { MAX_JOINED_WALLS = 8192 };

typedef struct Wall Wall;

typedef struct Walls {
    Wall *list; /* NULL in a game with no arms */
    int32_t count;
    uint16_t *on_tile; /* one more than its wall's place in the list. All zero between frames */
    bool joins[RULES_MAX_TYPES];
} Walls;

void walls_init(Walls *walls, Arena *arena, const Canvas *canvas);
/* Adds the arms of the walls that stand, are remembered, are planned or are being placed. */
void walls_collect(Walls *walls, Canvas *canvas);
