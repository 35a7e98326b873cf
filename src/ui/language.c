#include "ui/language.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum PoPart { PART_ENGLISH, PART_TRANSLATED } PoPart;

static const char *const PARTS[] = {[PART_ENGLISH] = "msgid", [PART_TRANSLATED] = "msgstr"};

typedef struct PoParser {
    Language *language;
    Diag *diag;
    char *strings;
    size_t used; /* of `strings`, up to the last string's zero */
    Translation entry;
    int parts;                 /* read of `entry`, which is also the PoPart that comes next */
    bool fuzzy, next_is_fuzzy; /* gettext's mark for a guess that nobody has checked */
} PoParser;

int language_placeholder(const char *text) {
    return text[0] == '{' && text[1] >= '1' && text[1] <= '9' && text[2] == '}' ? text[1] - '0' : 0;
}

static unsigned placeholders_in(const char *text) {
    unsigned numbers = 0;
    for (; *text; text++) numbers |= 1U << language_placeholder(text);
    return numbers >> 1;
}

static const char *start_string(PoParser *parser) {
    return &parser->strings[++parser->used];
}

/* Adds a quoted piece to the string that is being read. */
static bool read_piece(PoParser *parser, Span piece) {
    static const char ESCAPES[] = "nt\"\\";
    static const char MEANINGS[] = "\n \"\\";
    if (!piece.size || piece.bytes[0] != '"')
        return diag_error(parser->diag, piece.where, "expected text in double quotes, but found %s",
                          span_quote(piece).text);
    if (!span_expect_prose(piece, parser->diag)) return false;
    for (int i = 1; i < piece.size; i++) {
        char byte = piece.bytes[i];
        if (byte == '"') return span_expect_end(span_slice(piece, i + 1, piece.size), parser->diag);
        if (byte == '\\') {
            const char *escape = ++i < piece.size && piece.bytes[i] ? strchr(ESCAPES, piece.bytes[i]) : NULL;
            if (!escape)
                return diag_error(parser->diag, span_slice(piece, i - 1, i).where,
                                  "a backslash must be followed by n, t, a quote or another backslash");
            byte = MEANINGS[escape - ESCAPES];
        }
        parser->strings[parser->used++] = byte;
    }
    return diag_error(parser->diag, piece.where, "the quote is never closed");
}

static void close_entry(PoParser *parser) {
    Translation entry = parser->entry;
    if (!parser->parts) return;
    if (parser->parts == PART_TRANSLATED)
        diag_error(parser->diag, entry.where, "this `msgid` has no `msgstr`");
    else if (!entry.english[0] || !entry.translated[0] || parser->fuzzy)
        return;
    else if (placeholders_in(entry.english) != placeholders_in(entry.translated))
        diag_error(parser->diag, entry.where,
                   "the translation must have the same placeholders, as {1}, as the English");
    else
        parser->language->entries[parser->language->count++] = entry;
}

static bool read_part(PoParser *parser, Span line) {
    Span keyword = span_take_word(&line);
    int part = keywords_read(KEYWORDS(PARTS), keyword, "a keyword", parser->diag);
    if (part < 0) return false;
    if (part == PART_ENGLISH) {
        close_entry(parser);
        parser->entry = (Translation){.english = start_string(parser), .where = keyword.where};
        parser->fuzzy = parser->next_is_fuzzy;
        parser->next_is_fuzzy = false;
    } else if (parser->parts != PART_TRANSLATED) {
        return diag_error(parser->diag, keyword.where, "this `msgstr` has no `msgid` before it");
    } else {
        parser->entry.translated = start_string(parser);
    }
    parser->parts = part + 1;
    return read_piece(parser, span_slice(line, 0, line.size));
}

static bool marks_fuzzy(Span comment) {
    Span flag;
    if (!span_split(comment, ',', &flag, &comment) || !span_is(flag, "#")) return false;
    while (span_split(comment, ',', &flag, &comment))
        if (span_is(flag, "fuzzy")) return true;
    return span_is(comment, "fuzzy");
}

static bool read_line(PoParser *parser, Span line) {
    if (line.bytes[0] == '#') {
        parser->next_is_fuzzy = line.size > 1 && line.bytes[1] != '~' && (parser->next_is_fuzzy || marks_fuzzy(line));
        return true;
    }
    return line.bytes[0] == '"' && parser->parts ? read_piece(parser, line) : read_part(parser, line);
}

static int compare_english(const void *a, const void *b) {
    return strcmp(((const Translation *)a)->english, ((const Translation *)b)->english);
}

static void refuse_repeats(const Language *language, Diag *diag) {
    for (int i = 1; i < language->count && !diag_is_full(diag); i++) {
        const Translation *a = &language->entries[i - 1];
        const Translation *b = &language->entries[i];
        if (compare_english(a, b) == 0)
            diag_error(diag, (a->where.line > b->where.line ? a : b)->where, "line %d already translates this",
                       int_min(a->where.line, b->where.line));
    }
}

bool language_parse(Arena *arena, const char *file, const char *text, size_t size, Language *language, Diag *diag) {
    int errors = diag->count;
    TextReader reader;
    if (!text_open(&reader, file, text, size, "", diag)) return false;
    /* No entry is shorter than its two keywords, nor any string longer than its line. */
    *language = (Language){ARENA_ARRAY(arena, Translation, size / strlen("msgid msgstr") + 1), 0};
    PoParser parser = {.language = language, .diag = diag, .strings = ARENA_ARRAY(arena, char, size + 2)};
    for (Span line; !diag_is_full(diag) && text_next_line(&reader, &line);)
        if (!read_line(&parser, line)) return false;
    close_entry(&parser);
    qsort(language->entries, (size_t)language->count, sizeof(Translation), compare_english);
    refuse_repeats(language, diag);
    return diag->count == errors;
}

const char *language_find(const Language *language, const char *english) {
    const Translation *found = bsearch(&(Translation){.english = english}, language->entries, (size_t)language->count,
                                       sizeof(Translation), compare_english);
    return found ? found->translated : NULL;
}
