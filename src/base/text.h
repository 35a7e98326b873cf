/* The tokenizer behind every text format: lines, words, keywords and names, each with its line and column. It takes
 * UTF-8 with any line ends, and ignores a byte-order mark, the blanks around words and the case of keywords. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "base/fixed.h"
#include "base/limits.h"

#include <stddef.h>

typedef struct TextFile {
    const char *file; /* only names the text in messages */
    const char *text;
    size_t size;
} TextFile;

typedef struct TextFiles {
    TextFile *items;
    int32_t count;
} TextFiles;

/* The copy's text ends with a zero that `size` does not count. */
TextFile text_file_copy(Arena *arena, const TextFile *file);

/* A slice of one line, with no terminating zero. */
typedef struct Span {
    const char *bytes;
    int size;
    Where where;
} Span;

/* A copy of a reader continues from the same place, which is how a parser looks ahead. */
typedef struct TextReader {
    const char *next, *end;
    const char *comment_marks;
    Where where; /* of the line that was read last */
} TextReader;

enum { TEXT_MAX_SIZE = 64 << 20 };

/* Refuses what is not text, or is too long. Any of `comment_marks` at the start of a word hides the rest of its
 * line. */
bool text_open(TextReader *reader, const char *file, const char *text, size_t size, const char *comment_marks,
               Diag *diag);
/* The next line that has something on it, without its comment and outer blanks. False at the end. */
bool text_next_line(TextReader *reader, Span *line);
/* Extends `tail`, the end of the last line, so that only a comment mark that stands alone starts a comment: `Map #2` is
 * a title. */
Span text_keep_marks(const TextReader *reader, Span tail);
/* Where a message about something missing from the end of the text belongs. */
Where text_end(const TextReader *reader);

/* A whole string that comes from no file. */
Span span_of(const char *string);
/* The bytes from `start` up to `end`, without outer blanks. */
Span span_slice(Span span, int start, int end);
/* Cuts `span` at the first `mark`, which neither half keeps. False, with nothing changed, if there is none. */
bool span_split(Span span, char mark, Span *before, Span *after);
/* Takes the first word off `line`. At the line's end the word is empty, but still has a place. */
Span span_take_word(Span *line);
/* Takes the first word off `line` only if it is `word`. */
bool span_take_if(Span *line, const char *word);
/* Refuses whatever is left of a line. */
bool span_expect_end(Span rest, Diag *diag);
/* Refuses what could not be shown to a player: control codes other than tabs, and bytes that are not UTF-8. */
bool span_expect_prose(Span span, Diag *diag);
/* Makes any bytes one line of UTF-8 that is safe to show, cut to fit. */
void text_printable(const char *bytes, size_t size, char *line, size_t room);
/* Compares without regard to case. */
bool span_is(Span span, const char *keyword);

/* Letters, digits, `_` and `-`, turned to lower case. `what` is the name's role, for messages. */
bool span_read_name(Span word, const char *what, char name[NAME_SIZE], Diag *diag);

/* Reads a grid row of `width` tiles, as the index of each character in `marks`, ignoring case. */
bool span_read_marks(Span row, const char *marks, int32_t width, uint8_t *indexes, Diag *diag);

/* A short text by value, for use as an argument of diag_error. */
typedef struct Phrase {
    char text[200];
} Phrase;

/* The span in backquotes, cut short and safe to print. An empty span is "nothing". */
Phrase span_quote(Span span);

/* Spelling suggestions: finds the likeliest meaning of a mistyped word. Set `word`, and leave the rest zero. */
typedef struct Suggestion {
    Span word;
    const char *best;
    int best_edits;
    Phrase choices;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *choice);
/* The end of a message: "; did you mean `tank`?", or else the choices, or nothing if there were none. */
Phrase suggestion_phrase(const Suggestion *suggestion);

/* Records that each start with their name, as an array of NAME_SIZE. */
typedef struct NameList {
    const void *items;
    size_t item_size;
    int32_t count;
} NameList;

#define NAMES_OF(array, count) ((NameList){(array), sizeof *(array), (count)})

static inline const char *name_list_at(NameList names, int32_t index) {
    return (const char *)names.items + (size_t)index * names.item_size;
}

/* The index of the suggestion's word. A miss gives -1, and offers it all the names. */
int32_t name_list_find(NameList names, Suggestion *suggestion);
/* The same with no suggestions, which are slow: for where a miss is no error. */
int32_t name_list_index(NameList names, Span word);

/* A table whose rows each start with a `const char *` keyword. */
typedef struct Keywords {
    const void *rows;
    size_t row_size;
    int count;
} Keywords;

#define KEYWORDS(table) ((Keywords){(table), sizeof *(table), COUNT_OF(table)})

const char *keywords_at(Keywords keywords, int index);
/* The row's index, or -1. */
int keywords_find(Keywords keywords, Span word);
/* As keywords_find, but a miss is an error that names `what` was expected and suggests a row. */
int keywords_read(Keywords keywords, Span word, const char *what, Diag *diag);
