/* Small pictures from `myriad shot`, in a scratch folder, and questions about their pixels. */
#pragma once

#include "base/fixed.h"
#include "cli/shell.h"

enum { WIDTH = 240, HEIGHT = 160 };

typedef struct Pixel {
    uint8_t r, g, b;
} Pixel;

typedef struct Picture {
    Pixel pixels[HEIGHT][WIDTH];
} Picture;

#define FIELD "MYRIAD_LEVEL 1\nsize 96 64\n"

const Picture *read_picture(Arena *arena);
/* With no `level`, the last again. Validation is on, and anything that it says fails the test. */
const Picture *shoot(Arena *arena, const char *level, const char *flags);
bool is_grass(Pixel pixel);
bool is_blue(Pixel pixel);
bool is_orange(Pixel pixel);
bool is_stone(Pixel pixel);
int count_in(const Picture *picture, int x0, int x1, bool (*matches)(Pixel));
int count_changed(const Picture *a, const Picture *b);
const char *repeated(Arena *arena, const char *heading, const char *row, int count);
