/* A font is a chain of typefaces: the game's, the built-in one, and then the system's. Each character comes from the
 * first that has it. Text is shaped a piece at a time, and both the shaped pieces and their glyphs are cached, which a
 * const Font may do. text_layout.h measures and orders whole lines. */
#pragma once

#include "ui/glyph_atlas.h"
#include "ui/typeface.h"
#include "ui/unicode.h"

/* Where the characters come from that neither the game nor the engine has. Either function may be NULL. */
typedef struct SystemFonts {
    /* The path of a font that may have the character, or NULL when there are no more. `attempt` counts from 0.
     * `language` is a code such as "ja", or empty. */
    const char *(*find)(Arena *arena, uint32_t character, const char *language, int attempt, int *index_in_file);
    /* For a system that hides its files, as a browser does: draws the text in white on black, `em` pixels high, from
     * the pen at `x` and `y`. Returns its advance. With no `pixels`, it only measures. */
    float (*paint)(const char *text, const char *language, float em, uint8_t *pixels, int width, int height, int x,
                   int y);
} SystemFonts;

typedef enum FontRole { FONT_BODY, FONT_TITLE, FONT_ROLE_COUNT } FontRole;

enum { FONT_MAX_GAME_TYPEFACES = 8 }; /* of each role */

typedef struct Font Font;

/* Returns the body's font. `system` may be NULL. */
Font *font_create(const SystemFonts *system);
void font_destroy(Font *font);
/* The font of that role. They share one atlas, and are destroyed together. */
const Font *font_for(const Font *font, FontRole role);

/* These three are for the time between frames. */

/* Drops the game's and the system's typefaces. `language` chooses among the system's, which matters for Han. */
void font_reset(Font *font, const char *language);
/* Adds a typeface to the end of the game's, and takes it over. Titles fall back on the body's. */
void font_add(Font *font, FontRole role, Typeface *typeface);
/* Empties the atlas if it was full, so that there is room for the glyphs that are in use. */
void font_begin_frame(const Font *font);

const GlyphAtlas *font_atlas(const Font *font);
/* Whether the character is drawn as anything but a box. */
bool font_has(const Font *font, uint32_t character);
/* The glyph of a character that stands alone. */
const Glyph *font_glyph(const Font *font, uint32_t character);

/* A word, or else one character with its marks: all that is shaped together. */
typedef struct TextPiece {
    const char *text;
    uint8_t size;
    uint8_t typeface;
    uint8_t kind;  /* the CharacterKind of its first character */
    uint8_t level; /* its bidi embedding level, which is odd from right to left */
} TextPiece;

/* The piece that starts at `text`, which must lie before `end`. Its level is that of a piece that stands alone. */
TextPiece font_next_piece(const Font *font, const char *text, const char *end);

/* In the atlas's pixels. */
typedef struct ShapedPiece {
    const ShapedGlyph *glyphs; /* from left to right; they last until another piece is shaped */
    int count;
    float width;
} ShapedPiece;

ShapedPiece font_shape(const Font *font, TextPiece piece);
/* One of the piece's glyphs, which is put in the atlas if it is not there. NULL while the atlas is full. */
const Glyph *font_piece_glyph(const Font *font, TextPiece piece, uint32_t id);
