#include "client/hud/symbols.h"

#include "base/text.h"

#include <assert.h>
#include <math.h>

/* Shapes lie between -REACH and REACH, with y downward. */
enum { REACH = 10, MAX_STROKES = 8 };

typedef struct Stroke {
    int8_t from_x, from_y, to_x, to_y;
} Stroke;

typedef struct Shape {
    const char *name;
    Stroke strokes[MAX_STROKES]; /* up to the first of no length */
    struct {
        int8_t x, y, radius;
    } ring;
} Shape;

/* A shape that is only asked for by name goes at the end, and needs no Symbol. */
static const Shape SHAPES[] = {
    [SYMBOL_SWORD] =
        {"sword",
         .strokes = {{-8, 8, -3, 3}, {-7, -1, 1, 7}, {-5, 1, 4, -8}, {4, -8, 8, -8}, {8, -8, 8, -4}, {8, -4, -1, 5}}},
    [SYMBOL_STOP] = {"stop", .strokes = {{-7, -7, 7, -7}, {7, -7, 7, 7}, {7, 7, -7, 7}, {-7, 7, -7, -7}}},
    [SYMBOL_SHIELD] =
        {"shield",
         .strokes = {{0, -9, 7, -6}, {7, -6, 6, 3}, {6, 3, 0, 9}, {0, 9, -6, 3}, {-6, 3, -7, -6}, {-7, -6, 0, -9}}},
    [SYMBOL_PATROL] =
        {"patrol",
         .strokes = {{-8, -5, 8, -5}, {8, -5, 4, -8}, {8, -5, 4, -2}, {8, 5, -8, 5}, {-8, 5, -4, 2}, {-8, 5, -4, 8}}},
    [SYMBOL_ABREAST] = {"abreast", .strokes = {{-8, -6, 3, -6}, {-4, 0, 3, 0}, {-8, 6, 3, 6}, {8, -8, 8, 8}}},
    [SYMBOL_CHEVRONS] = {"chevrons", .strokes = {{-7, -7, 0, 0}, {0, 0, -7, 7}, {1, -7, 8, 0}, {8, 0, 1, 7}}},
    [SYMBOL_TETHER] = {"tether", .strokes = {{0, -3, 0, 8}, {0, 8, -7, 3}, {0, 8, 7, 3}, {-4, 0, 4, 0}},
                       .ring = {0, -6, 3}},
    [SYMBOL_FORBIDDEN] = {"forbidden", .strokes = {{-5, 5, 5, -5}}, .ring = {0, 0, 8}},
    [SYMBOL_SPANNER] = {"spanner",
                        .strokes = {{-8, 8, 0, 0}, {0, 0, -1, -5}, {-1, -5, 3, -9}, {0, 0, 5, 1}, {5, 1, 9, -3}}},
    [SYMBOL_FLAG] = {"flag", .strokes = {{-5, 9, -5, -8}, {-5, -8, 8, -3}, {8, -3, -5, 2}}},
    [SYMBOL_LOOP] = {"loop", .strokes = {{-8, 0, -8, -5},
                                         {-8, -5, 7, -5},
                                         {7, -5, 4, -8},
                                         {7, -5, 4, -2},
                                         {8, 0, 8, 5},
                                         {8, 5, -7, 5},
                                         {-7, 5, -4, 8},
                                         {-7, 5, -4, 2}}},
    [SYMBOL_CROSS] = {"cross", .strokes = {{-6, -6, 6, 6}, {-6, 6, 6, -6}}},
    [SYMBOL_ARROW] = {"arrow", .strokes = {{-8, 0, 8, 0}, {8, 0, 2, -6}, {8, 0, 2, 6}}},
    [SYMBOL_SIGHTS] = {"sights", .strokes = {{0, -9, 0, -4}, {0, 9, 0, 4}, {-9, 0, -4, 0}, {9, 0, 4, 0}},
                       .ring = {0, 0, 6}},
    [SYMBOL_SPARK] =
        {"spark",
         .strokes = {{3, -9, -6, 2}, {-6, 2, -1, 2}, {-1, 2, -3, 9}, {-3, 9, 6, -2}, {6, -2, 1, -2}, {1, -2, 3, -9}}},
    [SYMBOL_CLOCK] = {"clock", .strokes = {{0, -4, 0, 0}, {0, 0, 3, 2}}, .ring = {0, 0, 8}},
    [SYMBOL_PERSON] = {"person", .strokes = {{-7, 8, -5, 3}, {-5, 3, 5, 3}, {5, 3, 7, 8}, {7, 8, -7, 8}},
                       .ring = {0, -5, 4}},
    [SYMBOL_PAUSE] = {"pause", .strokes = {{-4, -7, -4, 7}, {4, -7, 4, 7}}},
    [SYMBOL_PLAY] = {"play", .strokes = {{-5, -7, 7, 0}, {7, 0, -5, 7}, {-5, 7, -5, -7}}},
    [SYMBOL_MINUS] = {"minus", .strokes = {{-6, 0, 6, 0}}},
    [SYMBOL_PLUS] = {"plus", .strokes = {{-6, 0, 6, 0}, {0, -6, 0, 6}}},
    [SYMBOL_MENU] = {"menu", .strokes = {{-8, -6, 8, -6}, {-8, 0, 8, 0}, {-8, 6, 8, 6}}},
    [SYMBOL_TICK] = {"tick", .strokes = {{-7, 1, -2, 6}, {-2, 6, 7, -6}}},
    [SYMBOL_RING] = {"ring", .ring = {0, 0, 6}},
    [SYMBOL_SPEECH] = {"speech",
                       .strokes = {{-8, -7, 8, -7}, {8, -7, 8, 4}, {8, 4, -2, 4}, {-2, 4, -8, 9}, {-8, 9, -8, -7}}},
    [SYMBOL_BRACKETS] = {"brackets",
                         .strokes = {{-4, -5, -9, 0}, {-9, 0, -4, 5}, {4, -5, 9, 0}, {9, 0, 4, 5}, {2, -8, -2, 8}}},
    {"burst", .strokes = {{0, -9, 0, -4},
                          {0, 9, 0, 4},
                          {-9, 0, -4, 0},
                          {9, 0, 4, 0},
                          {-6, -6, -3, -3},
                          {6, 6, 3, 3},
                          {-6, 6, -3, 3},
                          {6, -6, 3, -3}}},
    {"exit", .strokes = {{0, -8, -8, -8}, {-8, -8, -8, 8}, {-8, 8, 0, 8}, {-3, 0, 9, 0}, {9, 0, 4, -5}, {9, 0, 4, 5}}},
    {"switch", .strokes = {{0, -10, 0, -1}}, .ring = {0, 1, 7}},
    {"escort",
     .strokes = {{-5, -8, -9, -3}, {-9, -3, -9, 3}, {-9, 3, -5, 8}, {5, -8, 9, -3}, {9, -3, 9, 3}, {9, 3, 5, 8}},
     .ring = {0, 0, 3}},
};

Symbol symbol_named(const char *name) {
    int found = keywords_find(KEYWORDS(SHAPES), span_of(name));
    assert(found >= 0);
    return (Symbol)found;
}

void symbol_draw(Ui *ui, Symbol symbol, Rect rect, Colour colour) {
    const Shape *shape = &SHAPES[symbol];
    colour = theme_ink(colour);
    float step = fminf(rect.width, rect.height) / (2 * REACH);
    float width = fmaxf(1.8F * step, 1.6F);
    float x = rect.x + rect.width / 2;
    float y = rect.y + rect.height / 2;
    for (const Stroke *stroke = shape->strokes; stroke < shape->strokes + MAX_STROKES; stroke++) {
        if (stroke->from_x == stroke->to_x && stroke->from_y == stroke->to_y) break;
        ui_line(ui, x + step * (float)stroke->from_x, y + step * (float)stroke->from_y, x + step * (float)stroke->to_x,
                y + step * (float)stroke->to_y, width, colour);
    }
    if (!shape->ring.radius) return;
    float radius = step * (float)shape->ring.radius + width / 2;
    Rect centre = {.x = x + step * (float)shape->ring.x, .y = y + step * (float)shape->ring.y};
    ui_border(ui, rect_inset(centre, -radius, -radius), radius, width, colour);
}

void symbol_draw_gem(Ui *ui, Rect rect, Colour colour) {
    float side = 0.68F * fminf(rect.width, rect.height);
    UiQuad quad = quad_box(ui_pixels(ui, rect_anchor(rect, ANCHOR_CENTRE, side, side)), 2 * ui->scale,
                           colour_mix(colour, THEME_WHITE, 0.4F));
    quad.bottom_colour = colour_mix(colour, THEME_BLACK, 0.25F);
    quad.angle = atanf(1);
    draw_list_add(&ui->list, quad);
}
