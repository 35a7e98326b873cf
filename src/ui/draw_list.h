/* The draw list: the UI's panels, lines, images and text as quads, in pixels from the top left. render/painter.h draws
 * it. */
#pragma once

#include "ui/colour.h"
#include "ui/rect.h"
#include "ui/text_layout.h"

typedef enum UiImage {
    UI_IMAGE_NONE, /* a box with round corners */
    UI_IMAGE_FONT,
    UI_IMAGE_MINIMAP, /* this and the next are in DrawList.pictures */
    UI_IMAGE_ICONS,
    UI_IMAGE_COUNT,
    UI_IMAGE_GAME = UI_IMAGE_COUNT, /* one of DrawList.game_pictures */
} UiImage;

typedef struct UiQuad {
    Rect rect;
    Rect source;  /* in the image's own pixels */
    Rect clip;    /* nothing is drawn outside it */
    float corner; /* a box's radius */
    /* The screen's pixels over which a box's edge fades, centred on the edge, or from the font's 0 to its 255. */
    float ramp;
    float stroke; /* if not 0, a box is only a border this wide, inside its edge; a glyph grows by this much */
    float angle;  /* radians, clockwise on the screen, about the centre of `rect` */
    Colour colour, bottom_colour; /* blended from top to bottom before it is turned; they multiply an image */
    uint8_t image;                /* UiImage */
    uint8_t game_picture;         /* its index */
    uint8_t unused[2];
} UiQuad;

enum { DRAW_LIST_CAPACITY = 8192, DRAW_LIST_MAX_GAME_PICTURES = 256 };

/* Pixels that the CPU paints, in rows from the top. */
typedef struct UiPicture {
    const Colour *pixels; /* NULL for none */
    int width, height;
    uint32_t revision; /* changes whenever the pixels do */
} UiPicture;

/* What is added beyond the capacity is dropped. */
typedef struct DrawList {
    const Font *font;
    UiPicture pictures[UI_IMAGE_COUNT];
    UiPicture game_pictures[DRAW_LIST_MAX_GAME_PICTURES]; /* those of this frame, with premultiplied alpha */
    Rect clip; /* given to each quad that is added; with no width, nothing is clipped */
    UiQuad quads[DRAW_LIST_CAPACITY];
    int count;
} DrawList;

/* Adds a quad, with the list's clip. */
void draw_list_add(DrawList *list, UiQuad quad);
/* A box snapped to whole pixels, which keeps its edges crisp. */
UiQuad quad_box(Rect rect, float corner, Colour colour);

void draw_list_panel(DrawList *list, Rect rect, float corner, Colour colour);
/* A line one pixel wide, just inside `rect`. */
void draw_list_outline(DrawList *list, Rect rect, Colour colour);
/* A line with round ends. */
void draw_list_line(DrawList *list, float from_x, float from_y, float to_x, float to_y, float width, Colour colour);

/* How one line of text looks. */
typedef struct Pen {
    float size; /* the line's height */
    Colour colour;
    bool bold;
    bool right_to_left; /* the direction of its paragraph */
    FontRole role;
} Pen;

/* Draws UTF-8 up to `end`, from its top left. Returns the x at which it ends. */
float draw_list_run(DrawList *list, float x, float y, Pen pen, const char *text, const char *end);
