#include "rules/survey.h"

#include <string.h>

static bool has_word(const char *line, Span word) {
    static const char BETWEEN_WORDS[] = " \t[]=,:\"";
    for (line += strspn(line, BETWEEN_WORDS); *line; line += strspn(line, BETWEEN_WORDS)) {
        size_t size = strcspn(line, BETWEEN_WORDS);
        char name[NAME_SIZE];
        if (span_read_name((Span){.bytes = line, .size = (int)size}, "", name, &(Diag){0}) && span_is(word, name))
            return true;
        line += size;
    }
    return false;
}

static bool cover(const Doubt *doubts, Span word, bool headings_only) {
    for (const Doubt *doubt = doubts; doubt; doubt = doubt->older)
        if (!doubt->line || ((doubt->is_heading || !headings_only) && has_word(doubt->line, word))) return true;
    return false;
}

bool doubts_cover_section(const Doubt *doubts, Span name) {
    return cover(doubts, name, true);
}

bool doubts_cover_word(const Doubt *doubts, Span word) {
    return cover(doubts, word, false);
}
