/* The generator of Horde's levels. Each level's function shapes a Land and prints its records. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_SIDE = 448 };

typedef enum Ground { GRASS, DIRT, SAND, FOREST, CRAG, MESA, LAKE } Ground;

/* A square map, and the file that its level goes to. */
typedef struct Land {
    FILE *out;
    int side;
    uint32_t seed, dice;
    uint8_t ground[MAX_SIDE][MAX_SIDE]; /* by z, then x */
    bool taken[MAX_SIDE][MAX_SIDE];     /* by a building or a deposit */
} Land;

#define EMIT(land, ...) ((void)fprintf((land)->out, __VA_ARGS__))

/* The next random number, from 0 up to 1. */
double land_random(Land *land);
/* Smooth noise from 0 to 1, with features about `size` tiles wide. Each `layer` is independent. */
double land_noise(const Land *land, int layer, double x, double z, double size);
double land_distance_from_centre(const Land *land, double x, double z);
/* Woods, crags or a lake where `wildness` is above 0, and open country elsewhere. */
Ground land_country(const Land *land, int x, int z, double wildness);
/* Whether a square of tiles, given by its corner, is open and has nothing on it. */
bool land_is_free(const Land *land, int x, int z, int side);
/* Plants forest on the open tiles that cannot be walked to from the centre. */
void land_close_pockets(Land *land);
void land_emit_grids(const Land *land);
/* Places a building by its corner, unless its tiles are not free. */
bool land_build(Land *land, int player, const char *type, int x, int z, int side);
/* Scatters up to `count` deposits round a place. */
void land_deposits(Land *land, const char *type, int x, int z, int count);
/* A seat and a start for a further player, who may not come. */
void land_emit_ally(const Land *land, int player, int x, int z);

typedef struct Crowds {
    const char *type;
    int count;
    double nearest, farthest; /* tiles from the centre */
    int largest_block;        /* units along the side of one spawn record */
} Crowds;

/* Scatters the infected in drifts. */
void crowds_scatter(Land *land, Crowds crowds);

void holdout_emit(Land *land);
void last_stand_emit(Land *land);
void menu_battle_emit(Land *land);
