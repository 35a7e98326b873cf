/* The pieces of buildings. Lengths are in tiles, and the front faces +z. */
#pragma once

#include "shapes.h"

typedef enum Walling { TIMBERED, LOGS, MASONRY, OPEN_POSTS } Walling;

/* Four walls under a gabled roof, whose ridge runs along x until it is turned. */
typedef struct Hall {
    float at[3];
    float width, depth, height, roof_height;
    Walling walling;
    Paint roof; /* 0 for a lower storey */
    float yaw;
    bool door, gable_door;
} Hall;

void add_hall(Kit *kit, Hall hall);
#define HALL(kit, ...) add_hall(kit, (Hall){.at = __VA_ARGS__})

/* A stone tower, round or square, with battlements or a pointed roof. */
typedef struct Tower {
    float at[3];
    float width, height;
    bool round;
    Paint spire; /* 0 for battlements */
} Tower;

void add_tower(Kit *kit, Tower tower);
#define TOWER(kit, ...) add_tower(kit, (Tower){.at = __VA_ARGS__})

/* Begins a building, on a yard of that paint. */
void begin_building(Kit *kit, float footprint, Paint yard);
/* A pole whose flag waves. */
void add_flag(Kit *kit, vec3s foot, float height);
/* A cloth in the player's colour, hung from `top` on a wall that faces the front. */
void add_banner(Kit *kit, vec3s top, float length);
void add_doorway(Kit *kit, vec3s sill, float width, float height);
void add_fence(Kit *kit, float from_x, float from_z, float to_x, float to_z);
void add_barrel(Kit *kit, float x, float z);
/* A stack of logs that lie along z. */
void add_logs(Kit *kit, float x, float z, int in_bottom_row, float length);
