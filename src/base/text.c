#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { QUOTE_MAX_BYTES = 40 };

/* Not <ctype.h>, whose answers depend on the locale. */
static char lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool starts_with(const char *text, size_t size, const char *prefix) {
    return size >= strlen(prefix) && !memcmp(text, prefix, strlen(prefix));
}

static Span take_raw_line(TextReader *reader) {
    const char *start = reader->next;
    const char *stop = start;
    while (stop < reader->end && *stop != '\n' && *stop != '\r') stop++;
    reader->next = stop;
    if (stop < reader->end) reader->next += starts_with(stop, (size_t)(reader->end - stop), "\r\n") ? 2 : 1;
    reader->where.line++;
    return (Span){start, (int)(stop - start), reader->where};
}

static Where place_of(TextReader reader, const char *byte) {
    Span line = take_raw_line(&reader);
    while (reader.next <= byte) line = take_raw_line(&reader);
    line.where.column += (int)(byte - line.bytes);
    return line.where;
}

TextFile text_file_copy(Arena *arena, const TextFile *file) {
    char *text = ARENA_ARRAY(arena, char, file->size + 1);
    if (file->size) memcpy(text, file->text, file->size);
    return (TextFile){arena_format(arena, "%s", file->file), text, file->size};
}

bool text_open(TextReader *reader, const char *file, const char *text, size_t size, const char *comment_marks,
               Diag *diag) {
    if (size > TEXT_MAX_SIZE)
        return diag_error(diag, (Where){.file = file}, "the file is larger than %d MiB", TEXT_MAX_SIZE >> 20);
    *reader = (TextReader){text, text + size, comment_marks, {file, 0, 1}};
    if (starts_with(text, size, "\xef\xbb\xbf")) reader->next += 3;
    if (starts_with(text, size, "\xff\xfe") || starts_with(text, size, "\xfe\xff"))
        return diag_error(diag, (Where){file, 1, 1}, "the file is in UTF-16; save it as UTF-8");
    const char *zero = memchr(text, 0, size);
    if (zero)
        return diag_error(diag, place_of(*reader, zero),
                          "found a zero byte, so the file is binary or in UTF-16; it must be UTF-8 text");
    return true;
}

static int comment_start(Span line, const char *marks, bool must_stand_alone) {
    for (int at = 0; at < line.size; at++) {
        if ((at && !is_blank(line.bytes[at - 1])) || !strchr(marks, line.bytes[at])) continue;
        if (!must_stand_alone || at + 1 == line.size || is_blank(line.bytes[at + 1])) return at;
    }
    return line.size;
}

bool text_next_line(TextReader *reader, Span *line) {
    while (reader->next < reader->end) {
        Span raw = take_raw_line(reader);
        *line = span_slice(raw, 0, comment_start(raw, reader->comment_marks, false));
        if (line->size) return true;
    }
    return false;
}

Span text_keep_marks(const TextReader *reader, Span tail) {
    TextReader again = {.next = tail.bytes, .end = reader->end};
    tail.size = take_raw_line(&again).size;
    return span_slice(tail, 0, comment_start(tail, reader->comment_marks, true));
}

Where text_end(const TextReader *reader) {
    return (Where){reader->where.file, int_max(reader->where.line, 1), 1};
}

Span span_of(const char *string) {
    return (Span){.bytes = string, .size = (int)strlen(string)};
}

Span span_slice(Span span, int start, int end) {
    while (start < end && is_blank(span.bytes[start])) start++;
    while (start < end && is_blank(span.bytes[end - 1])) end--;
    span.where.column += start;
    return (Span){span.bytes + start, end - start, span.where};
}

bool span_split(Span span, char mark, Span *before, Span *after) {
    const char *found = memchr(span.bytes, mark, (size_t)span.size);
    if (!found) return false;
    int at = (int)(found - span.bytes);
    *before = span_slice(span, 0, at);
    *after = span_slice(span, at + 1, span.size);
    return true;
}

Span span_take_word(Span *line) {
    int end = 0;
    while (end < line->size && !is_blank(line->bytes[end])) end++;
    Span word = span_slice(*line, 0, end);
    *line = span_slice(*line, end, line->size);
    return word;
}

bool span_take_if(Span *line, const char *word) {
    Span rest = *line;
    if (!span_is(span_take_word(&rest), word)) return false;
    *line = rest;
    return true;
}

bool span_expect_end(Span rest, Diag *diag) {
    return !rest.size || diag_error(diag, rest.where, "unexpected %s; the line should end here", span_quote(rest).text);
}

/* How many bytes the character at `at` has, or 0 if they are not UTF-8. */
static int character_size(Span span, int at) {
    static const uint32_t LOWEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    uint32_t code = (uint8_t)span.bytes[at];
    if (code < 0x80) return 1;
    int size = code >= 0xf0 ? 4 : code >= 0xe0 ? 3 : 2;
    if (code < 0xc0 || code >= 0xf8 || at + size > span.size) return 0;
    code &= 0x7fU >> size;
    for (int next = at + 1; next < at + size; next++) {
        uint8_t byte = (uint8_t)span.bytes[next];
        if (byte >> 6 != 2) return 0;
        code = code << 6 | (byte & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code < 0xe000;
    return code >= LOWEST[size] && code <= 0x10ffff && !surrogate ? size : 0;
}

bool span_expect_prose(Span span, Diag *diag) {
    for (int at = 0, size; at < span.size; at += size) {
        Span mark = span_slice(span, at, at + 1);
        uint8_t byte = (uint8_t)span.bytes[at];
        size = character_size(span, at);
        if (!size)
            return diag_error(diag, mark.where, "%s is not UTF-8; save the file as UTF-8", span_quote(mark).text);
        if ((byte < ' ' && byte != '\t') || byte == 0x7f)
            return diag_error(diag, mark.where, "%s is a control code; remove it", span_quote(mark).text);
    }
    return true;
}

void text_printable(const char *bytes, size_t size, char *line, size_t room) {
    size_t used = 0;
    Diag ignored = {0};
    for (size_t at = 0, length; at < size; at += length) {
        uint8_t lead = (uint8_t)bytes[at];
        length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
        bool whole = length <= size - at && span_expect_prose((Span){bytes + at, (int)length, NOWHERE}, &ignored);
        if (!whole) length = 1;
        if (used + length >= room) break;
        memcpy(line + used, lead < ' ' ? " " : whole ? bytes + at : "?", length);
        used += length;
    }
    line[used] = '\0';
}

bool span_is(Span span, const char *keyword) {
    if ((size_t)span.size != strlen(keyword)) return false;
    for (int at = 0; at < span.size; at++)
        if (lower(span.bytes[at]) != lower(keyword[at])) return false;
    return true;
}

bool span_read_name(Span word, const char *what, char name[NAME_SIZE], Diag *diag) {
    if (!word.size) return diag_error(diag, word.where, "%s is missing", what);
    if (word.size >= NAME_SIZE)
        return diag_error(diag, word.where, "%s is longer than %d letters", what, NAME_SIZE - 1);
    memset(name, 0, NAME_SIZE);
    for (int at = 0; at < word.size; at++) {
        name[at] = lower(word.bytes[at]);
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", name[at]))
            return diag_error(diag, word.where, "%s may hold only a-z, digits, `_` and `-`, but is %s", what,
                              span_quote(word).text);
    }
    return true;
}

bool span_read_marks(Span row, const char *marks, int32_t width, uint8_t *indexes, Diag *diag) {
    uint8_t ranks[UINT8_MAX + 1] = {0}; /* the index plus one */
    for (int index = 0; marks[index]; index++) ranks[(uint8_t)lower(marks[index])] = (uint8_t)(index + 1);
    for (int x = 0; x < int_min(row.size, width); x++) {
        uint8_t rank = ranks[(uint8_t)lower(row.bytes[x])];
        if (!rank) {
            Span mark = {row.bytes + x, 1, {row.where.file, row.where.line, row.where.column + x}};
            return diag_error(diag, mark.where, "%s is not a tile of this grid; use one of `%s`", span_quote(mark).text,
                              marks);
        }
        indexes[x] = (uint8_t)(rank - 1);
    }
    row.where.column += int_min(row.size, width);
    return row.size == width ||
           diag_error(diag, row.where, "this row is %d tiles long, but the map is %d wide", row.size, width);
}

/* Text that does not fit is cut off. */
static void phrase_add(Phrase *phrase, const char *text) {
    size_t used = strlen(phrase->text);
    (void)snprintf(phrase->text + used, sizeof phrase->text - used, "%s", text);
}

Phrase span_quote(Span span) {
    if (!span.size) return (Phrase){"nothing"};
    Phrase phrase = {"`"};
    for (int at = 0; at < int_min(span.size, QUOTE_MAX_BYTES); at++) {
        /* Escapes keep control codes from the terminal, and show up look-alikes such as a typographic minus. */
        uint8_t byte = (uint8_t)span.bytes[at];
        char shown[sizeof "\\xff"];
        (void)snprintf(shown, sizeof shown, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
        phrase_add(&phrase, shown);
    }
    phrase_add(&phrase, span.size > QUOTE_MAX_BYTES ? "...`" : "`");
    if (strstr(phrase.text, "\\xc2\\xa0")) phrase_add(&phrase, " (with a no-break space)");
    return phrase;
}

/* Counts insertions, deletions, changes and swaps of neighbours. Both spans are shorter than NAME_SIZE. */
static int edit_distance(Span a, Span b) {
    int edits[NAME_SIZE][NAME_SIZE] = {{0}};
    for (int i = 0; i <= a.size; i++) edits[i][0] = i;
    for (int j = 0; j <= b.size; j++) edits[0][j] = j;
    for (int i = 1; i <= a.size; i++) {
        for (int j = 1; j <= b.size; j++) {
            int changed = edits[i - 1][j - 1] + (lower(a.bytes[i - 1]) != lower(b.bytes[j - 1]));
            edits[i][j] = int_min(changed, int_min(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a.bytes[i - 1]) == lower(b.bytes[j - 2]) &&
                lower(a.bytes[i - 2]) == lower(b.bytes[j - 1]))
                edits[i][j] = int_min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a.size][b.size];
}

void suggestion_offer(Suggestion *suggestion, const char *choice) {
    if (suggestion->choices.text[0]) phrase_add(&suggestion->choices, ", ");
    phrase_add(&suggestion->choices, choice);

    Span candidate = span_of(choice);
    if (suggestion->word.size >= NAME_SIZE || candidate.size >= NAME_SIZE) return;
    int edits = edit_distance(suggestion->word, candidate);
    bool plausible = edits <= (candidate.size + 1) / 3;
    if (plausible && (!suggestion->best || edits < suggestion->best_edits)) {
        suggestion->best = choice;
        suggestion->best_edits = edits;
    }
}

Phrase suggestion_phrase(const Suggestion *suggestion) {
    enum { LONGEST_LIST = 160 };
    Phrase phrase = {""};
    const char *choices = suggestion->choices.text;
    if (suggestion->best)
        (void)snprintf(phrase.text, sizeof phrase.text, "; did you mean `%s`?", suggestion->best);
    else if (choices[0])
        (void)snprintf(phrase.text, sizeof phrase.text, "; the choices are %.*s%s", LONGEST_LIST, choices,
                       strlen(choices) > LONGEST_LIST ? "..." : "");
    return phrase;
}

const char *keywords_at(Keywords keywords, int index) {
    return *(const char *const *)((const char *)keywords.rows + (size_t)index * keywords.row_size);
}

int keywords_find(Keywords keywords, Span word) {
    for (int index = 0; index < keywords.count; index++)
        if (span_is(word, keywords_at(keywords, index))) return index;
    return -1;
}

int keywords_read(Keywords keywords, Span word, const char *what, Diag *diag) {
    int found = keywords_find(keywords, word);
    if (found >= 0) return found;
    Suggestion suggestion = {.word = word};
    for (int index = 0; index < keywords.count; index++) suggestion_offer(&suggestion, keywords_at(keywords, index));
    diag_error(diag, word.where, "expected %s, but found %s%s", what, span_quote(word).text,
               suggestion_phrase(&suggestion).text);
    return -1;
}

int32_t name_list_index(NameList names, Span word) {
    for (int32_t i = 0; i < names.count; i++)
        if (span_is(word, name_list_at(names, i))) return i;
    return -1;
}

int32_t name_list_find(NameList names, Suggestion *suggestion) {
    int32_t found = name_list_index(names, suggestion->word);
    for (int32_t i = 0; found < 0 && i < names.count; i++) suggestion_offer(suggestion, name_list_at(names, i));
    return found;
}
