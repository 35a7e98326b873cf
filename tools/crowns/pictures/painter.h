/* Paints outlined shapes, as in an illuminated book, and writes pictures into the game's folder. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <cglm/struct.h>

typedef struct Job {
    const char *folder;
    Arena arena;
    Diag diag;
} Job;

typedef struct Picture {
    int width, height;
    vec4s *pixels; /* multiplied by their alpha */
} Picture;

/* A path is pairs of numbers, with `;` between its pieces. */
typedef struct Shape {
    uint32_t colour;
    const char *path; /* NULL ends the list */
    float pen;        /* the radius of a line along the path, which makes a lone point a disc; 0 fills it */
    bool plain;       /* it has no outline and no shading */
} Shape;

/* Some shapes, drawn on a square of 100 that is scaled and turned about its middle, and then shifted. */
typedef struct Layer {
    const Shape *shapes;
    float scale, degrees, x, y;
} Layer;

enum { PATH_MAX_POINTS = 1024 };

typedef struct Path {
    vec2s points[PATH_MAX_POINTS];
    bool ends_piece[PATH_MAX_POINTS];
    int count;
} Path;

void path_read(Path *path, const char *text);
void path_add(Path *path, vec2s point, bool ends_piece);

Picture picture_new(Job *job, int width, int height);
/* The path, the pen and the outline are in pixels. */
void paint_path(Picture picture, const Path *path, Shape style, float outline);
/* The square of 100 is as high as the picture, and in its middle. */
void paint_layer(Picture picture, Layer layer);
/* As a PNG. */
void picture_write(Job *job, Picture picture, const char *name);
void job_write(Job *job, const char *name, const void *bytes, size_t size);

/* Each writes its files. */
void write_icons(Job *job);
void write_theme(Job *job);
void write_textures(Job *job);
void write_font(Job *job);
