#include "ui/text_layout.h"

#include "ui/bidi.h"
#include "ui/utf8.h"

#include <string.h>

float font_measure_run(const Font *font, float size, const char *text, const char *end) {
    float width = 0;
    while (text < end) {
        TextPiece piece = font_next_piece(font, text, end);
        width += font_shape(font, piece).width;
        text += piece.size;
    }
    return width * size / FONT_BAKED_SIZE;
}

float font_measure(const Font *font, float size, const char *text) {
    return font_measure_run(font, size, text, text + strlen(text));
}

/* The first byte of the first cluster that does not fit. */
static const char *fit_within(TextPiece piece, ShapedPiece shaped, float room) {
    for (int i = 0; i < shaped.count; i++) {
        const ShapedGlyph *glyph = &shaped.glyphs[piece.level % 2 ? shaped.count - 1 - i : i];
        room -= glyph->advance;
        if (room < 0 && glyph->cluster < piece.size) return piece.text + glyph->cluster;
    }
    return piece.text;
}

static const char *fit_run(const Font *font, float size, const char *text, const char *end, float width) {
    /* The slack lets a text fit the very width that it was measured to have. */
    float room = width * FONT_BAKED_SIZE / size + 0.1F;
    while (text < end) {
        TextPiece piece = font_next_piece(font, text, end);
        ShapedPiece shaped = font_shape(font, piece);
        if (shaped.width > room) return fit_within(piece, shaped, room);
        room -= shaped.width;
        text += piece.size;
    }
    return text;
}

const char *font_fit(const Font *font, float size, const char *text, float width) {
    return fit_run(font, size, text, text + strlen(text), width);
}

static uint32_t character_at(const char *text) {
    return utf8_next(&text);
}

const char *font_break_line(const Font *font, float size, const char *text, float width) {
    const char *end = text + strcspn(text, "\n");
    const char *fit = fit_run(font, size, text, end, width);
    if (fit == end) return fit;
    for (const char *at = fit, *before; at > text; at = before) {
        before = text + utf8_start(text, (size_t)(at - text) - 1);
        if (*at == ' ' || (*before != ' ' && unicode_may_break(character_at(before), character_at(at)))) return at;
    }
    if (fit == text) utf8_next(&fit);
    return fit;
}

void text_line_lay(TextLine *line, const Font *font, const char *text, const char *end, bool right_to_left) {
    bool is_mixed = right_to_left;
    for (line->count = 0; text < end && line->count < TEXT_LINE_MAX_PIECES; line->count++) {
        TextPiece piece = line->pieces[line->count] = font_next_piece(font, text, end);
        is_mixed |= piece.kind == CHARACTER_RIGHT_TO_LEFT;
        text += piece.size;
    }
    if (is_mixed) bidi_reorder(line->pieces, line->count, right_to_left);
}

/* The caret stands at the trailing edge of what comes before it. */
float text_caret_x(const Font *font, float size, const char *text, size_t index) {
    TextLine line;
    text_line_lay(&line, font, text, text + strlen(text), unicode_is_right_to_left(text));
    const char *caret = text + index;
    const char *before = caret - (index > 0);
    float x = 0;
    for (const TextPiece *piece = line.pieces; piece < line.pieces + line.count; piece++) {
        ShapedPiece shaped = font_shape(font, *piece);
        if (before < piece->text || before >= piece->text + piece->size) {
            x += shaped.width;
            continue;
        }
        for (const ShapedGlyph *glyph = shaped.glyphs; glyph < shaped.glyphs + shaped.count; glyph++)
            if ((piece->text + glyph->cluster < caret) != piece->level % 2) x += glyph->advance;
        break;
    }
    return x * size / FONT_BAKED_SIZE;
}
