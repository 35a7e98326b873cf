#include "ui/font.h"

#include "base/fixed.h"
#include "base/random.h"
#include "ui/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The numbers of typefaces. The last two stand for none: the system paints the character, or it is a box. */
enum { BUILT_IN, MAX_TYPEFACES = 64, PAINTED = MAX_TYPEFACES, MISSING };
enum { PIECE_MAX_BYTES = 96, PIECE_MAX_GLYPHS = 192, PIECE_SLOTS = 8192, SHAPED_GLYPHS = 32768 };
enum { UNICODE_END = 0x110000, PAGE_SIZE = 256, LANGUAGE_SIZE = 16 };

typedef struct FontSet FontSet;

struct Font {
    FontSet *set;
    uint8_t own[FONT_MAX_GAME_TYPEFACES];
    int own_count;
    uint8_t *pages[UNICODE_END / PAGE_SIZE]; /* each character's typeface plus one, once it has been looked for */
};

typedef struct OpenTypeface {
    Typeface *typeface;
    const char *path; /* of one of the system's */
    int index_in_file;
} OpenTypeface;

typedef struct CachedPiece {
    uint64_t key; /* 0 in a free slot */
    ShapedPiece shaped;
} CachedPiece;

struct FontSet {
    Arena arena;
    Arena lookups; /* the pages and the paths */
    SystemFonts system;
    char language[LANGUAGE_SIZE];
    Font fonts[FONT_ROLE_COUNT];
    OpenTypeface typefaces[MAX_TYPEFACES];
    int typeface_count;
    CachedPiece pieces[PIECE_SLOTS];
    ShapedGlyph glyphs[SHAPED_GLYPHS];
    int piece_count, glyph_count;
    Outline outline;
    GlyphAtlas atlas;
};

Font *font_create(const SystemFonts *system) {
    FontSet *set = ARENA_NEW_OWNER(FontSet);
    if (system) set->system = *system;
    for (int role = 0; role < FONT_ROLE_COUNT; role++) set->fonts[role].set = set;
    set->typefaces[set->typeface_count++].typeface = typeface_built_in();
    return &set->fonts[FONT_BODY];
}

void font_destroy(Font *font) {
    FontSet *set = font->set;
    for (int i = 0; i < set->typeface_count; i++) typeface_close(set->typefaces[i].typeface);
    arena_free(&set->lookups);
    arena_free(&set->arena);
}

const Font *font_for(const Font *font, FontRole role) {
    return &font->set->fonts[role];
}

static void forget_pieces(FontSet *set) {
    memset(set->pieces, 0, sizeof set->pieces);
    set->piece_count = set->glyph_count = 0;
}

void font_reset(Font *font, const char *language) {
    FontSet *set = font->set;
    while (set->typeface_count > BUILT_IN + 1) typeface_close(set->typefaces[--set->typeface_count].typeface);
    for (int role = 0; role < FONT_ROLE_COUNT; role++) set->fonts[role] = (Font){.set = set};
    (void)snprintf(set->language, sizeof set->language, "%s", language);
    arena_free(&set->lookups);
    forget_pieces(set);
    glyph_atlas_clear(&set->atlas);
}

void font_add(Font *font, FontRole role, Typeface *typeface) {
    FontSet *set = font->set;
    Font *chain = &set->fonts[role];
    if (chain->own_count == FONT_MAX_GAME_TYPEFACES || set->typeface_count == MAX_TYPEFACES) {
        typeface_close(typeface);
        return;
    }
    chain->own[chain->own_count++] = (uint8_t)set->typeface_count;
    set->typefaces[set->typeface_count++] = (OpenTypeface){.typeface = typeface};
    for (int i = 0; i < FONT_ROLE_COUNT; i++) memset(set->fonts[i].pages, 0, sizeof set->fonts[i].pages);
}

void font_begin_frame(const Font *font) {
    if (font->set->atlas.is_full) glyph_atlas_clear(&font->set->atlas);
}

const GlyphAtlas *font_atlas(const Font *font) {
    return &font->set->atlas;
}

/* A file that cannot be used keeps its number too, so that it is not opened again. Returns -1 if there are too many. */
static int open_system_typeface(FontSet *set, const char *path, int index_in_file) {
    for (int i = 0; i < set->typeface_count; i++) {
        const OpenTypeface *open = &set->typefaces[i];
        if (open->path && open->index_in_file == index_in_file && !strcmp(open->path, path)) return i;
    }
    if (set->typeface_count == MAX_TYPEFACES) return -1;
    set->typefaces[set->typeface_count] =
        (OpenTypeface){typeface_open_path(path, index_in_file), arena_format(&set->lookups, "%s", path), index_in_file};
    return set->typeface_count++;
}

static int search_system(FontSet *set, uint32_t character) {
    SCOPED Arena scratch = {0};
    if (character < ' ') return MISSING;
    for (int attempt = 0; set->system.find; attempt++) {
        int index_in_file = 0;
        const char *path = set->system.find(&scratch, character, set->language, attempt, &index_in_file);
        if (!path) break;
        int number = open_system_typeface(set, path, index_in_file);
        const Typeface *typeface = number < 0 ? NULL : set->typefaces[number].typeface;
        if (typeface && typeface_has(typeface, character)) return number;
    }
    return set->system.paint ? PAINTED : MISSING;
}

static int search_chain(const Font *font, uint32_t character) {
    FontSet *set = font->set;
    for (int role = (int)(font - set->fonts); role >= FONT_BODY; role--) {
        const Font *chain = &set->fonts[role];
        for (int i = 0; i < chain->own_count; i++)
            if (typeface_has(set->typefaces[chain->own[i]].typeface, character)) return chain->own[i];
    }
    return typeface_has(set->typefaces[BUILT_IN].typeface, character) ? BUILT_IN : search_system(set, character);
}

static uint8_t typeface_for(const Font *font, uint32_t character) {
    if (character >= UNICODE_END) return MISSING;
    FontSet *set = font->set;
    uint8_t **page = &set->fonts[font - set->fonts].pages[character / PAGE_SIZE];
    if (!*page) *page = ARENA_ARRAY(&set->lookups, uint8_t, PAGE_SIZE);
    uint8_t *known = &(*page)[character % PAGE_SIZE];
    if (!*known) *known = (uint8_t)(search_chain(font, character) + 1);
    return (uint8_t)(*known - 1);
}

bool font_has(const Font *font, uint32_t character) {
    return typeface_for(font, character) != MISSING;
}

static const Typeface *typeface_of(const FontSet *set, TextPiece piece) {
    return set->typefaces[piece.typeface == MISSING ? BUILT_IN : piece.typeface].typeface;
}

/* A word stays in its first letter's typeface while that has the letters, so that they join. */
static bool continues_word(const Font *font, TextPiece piece, Character first, uint32_t code, Character next) {
    bool is_letter = next.kind == CHARACTER_LETTER || next.kind == CHARACTER_RIGHT_TO_LEFT;
    if (!is_letter || (first.kind != CHARACTER_LETTER && first.kind != CHARACTER_RIGHT_TO_LEFT) ||
        (next.script && next.script != first.script))
        return false;
    return typeface_for(font, code) == piece.typeface ||
           (piece.typeface < MAX_TYPEFACES && typeface_has(typeface_of(font->set, piece), code));
}

TextPiece font_next_piece(const Font *font, const char *text, const char *end) {
    enum { ROOM_FOR_MARKS = 16 };
    const char *at = text;
    uint32_t code = utf8_next(&at);
    Character first = unicode_classify(code);
    TextPiece piece = {text, 0, typeface_for(font, code), (uint8_t)first.kind, first.kind == CHARACTER_RIGHT_TO_LEFT};
    for (const char *after = at; at < end; at = after) {
        code = utf8_next(&after);
        Character next = unicode_classify(code);
        bool joins = next.kind == CHARACTER_MARK || (after - text <= PIECE_MAX_BYTES - ROOM_FOR_MARKS &&
                                                     continues_word(font, piece, first, code, next));
        if (!joins || after - text > PIECE_MAX_BYTES) break;
    }
    piece.size = (uint8_t)(at - text);
    return piece;
}

static uint64_t key_of(TextPiece piece) {
    const uint64_t fnv_prime = 0x100000001b3;
    uint64_t hash = random_hash((uint64_t)piece.size << 16 | (uint64_t)piece.typeface << 1 | piece.level % 2);
    for (int i = 0; i < piece.size; i++) hash = (hash ^ (uint8_t)piece.text[i]) * fnv_prime;
    /* The top bit keeps it apart from 0, and in the atlas from the keys of typefaces' glyphs. */
    return random_hash(hash) | UINT64_C(1) << 63;
}

/* The system draws a piece at this many times the atlas's size, with a margin for what reaches past its advance. */
enum {
    OVERSAMPLING = 2,
    PAINT_MARGIN = 16 * OVERSAMPLING,
    PAINT_HEIGHT = OVERSAMPLING * FONT_BAKED_SIZE + 2 * PAINT_MARGIN
};

static float ask_to_paint(const FontSet *set, TextPiece piece, uint8_t *pixels, int width) {
    char text[PIECE_MAX_BYTES + 1] = {0};
    memcpy(text, piece.text, piece.size);
    return set->system.paint(text, set->language, OVERSAMPLING * TYPEFACE_EM, pixels, width, PAINT_HEIGHT, PAINT_MARGIN,
                             PAINT_MARGIN + (int)(OVERSAMPLING * TYPEFACE_ASCENT));
}

static void trace_painted(FontSet *set, TextPiece piece) {
    SCOPED Arena scratch = {0};
    int width = (int)fminf(ask_to_paint(set, piece, NULL, 0) + 2 * PAINT_MARGIN, OVERSAMPLING * FIELD_MAX_WIDTH);
    uint8_t *pixels = ARENA_ARRAY(&scratch, uint8_t, width * PAINT_HEIGHT);
    ask_to_paint(set, piece, pixels, width);
    OutlinePoint pen = {PAINT_MARGIN, PAINT_MARGIN + floorf(OVERSAMPLING * TYPEFACE_ASCENT)};
    set->outline.count = 0;
    outline_trace(&set->outline, (Coverage){pixels, width, PAINT_HEIGHT, OVERSAMPLING, pen});
}

static ShapedPiece shape_anew(FontSet *set, TextPiece piece) {
    ShapedGlyph *glyphs = &set->glyphs[set->glyph_count];
    ShapedPiece shaped = {glyphs, 1, 0};
    if (piece.typeface == PAINTED)
        glyphs[0] = (ShapedGlyph){.advance = ask_to_paint(set, piece, NULL, 0) / OVERSAMPLING};
    else
        shaped.count =
            typeface_shape(typeface_of(set, piece), piece.text, piece.size, piece.level % 2, glyphs, PIECE_MAX_GLYPHS);
    for (int i = 0; i < shaped.count; i++) shaped.width += glyphs[i].advance;
    set->glyph_count += shaped.count;
    return shaped;
}

ShapedPiece font_shape(const Font *font, TextPiece piece) {
    FontSet *set = font->set;
    if (set->piece_count == PIECE_SLOTS / 2 || set->glyph_count + PIECE_MAX_GLYPHS > SHAPED_GLYPHS) forget_pieces(set);
    uint64_t key = key_of(piece);
    uint64_t slot = key % PIECE_SLOTS;
    while (set->pieces[slot].key && set->pieces[slot].key != key) slot = (slot + 1) % PIECE_SLOTS;
    if (!set->pieces[slot].key) {
        set->pieces[slot] = (CachedPiece){key, shape_anew(set, piece)};
        set->piece_count++;
    }
    return set->pieces[slot].shaped;
}

const Glyph *font_piece_glyph(const Font *font, TextPiece piece, uint32_t id) {
    FontSet *set = font->set;
    uint64_t typeface = piece.typeface == MISSING ? BUILT_IN : piece.typeface;
    uint64_t key = piece.typeface == PAINTED ? key_of(piece) : (typeface + 1) << 32 | id;
    const Glyph *glyph = glyph_atlas_find(&set->atlas, key);
    if (glyph || set->atlas.is_full) return glyph;
    if (piece.typeface == PAINTED)
        trace_painted(set, piece);
    else
        typeface_outline(typeface_of(set, piece), id, &set->outline);
    return glyph_atlas_add(&set->atlas, key, &set->outline);
}

const Glyph *font_glyph(const Font *font, uint32_t character) {
    char text[UTF8_MAX_BYTES + 1] = {0};
    TextPiece piece = font_next_piece(font, text, text + utf8_put(text, character));
    ShapedPiece shaped = font_shape(font, piece);
    return font_piece_glyph(font, piece, shaped.count ? shaped.glyphs[0].id : 0);
}
