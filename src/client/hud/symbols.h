/* Small symbols for what has no portrait, drawn in strokes so that they are sharp at every scale. */
#pragma once

#include "ui/paint.h"

typedef enum Symbol {
    SYMBOL_SWORD,
    SYMBOL_STOP,
    SYMBOL_SHIELD,
    SYMBOL_PATROL,
    SYMBOL_ABREAST,
    SYMBOL_CHEVRONS,
    SYMBOL_TETHER,
    SYMBOL_FORBIDDEN,
    SYMBOL_SPANNER,
    SYMBOL_FLAG,
    SYMBOL_LOOP,
    SYMBOL_CROSS,
    SYMBOL_ARROW,
    SYMBOL_SIGHTS,
    SYMBOL_SPARK,
    SYMBOL_CLOCK,
    SYMBOL_PERSON,
    SYMBOL_PAUSE,
    SYMBOL_PLAY,
    SYMBOL_MINUS,
    SYMBOL_PLUS,
    SYMBOL_MENU,
    SYMBOL_TICK,
    SYMBOL_RING,
    SYMBOL_SPEECH,
    SYMBOL_BRACKETS,
    SYMBOL_COUNT,
} Symbol;

/* For the names in the table of verbs, such as "sword". */
Symbol symbol_named(const char *name);
/* In the largest square in the middle of `rect`. */
void symbol_draw(Ui *ui, Symbol symbol, Rect rect, Colour colour);
/* A resource's sign: a cut stone. */
void symbol_draw_gem(Ui *ui, Rect rect, Colour colour);
