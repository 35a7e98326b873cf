#include "support/texts.h"

#include "base/fixed.h"
#include "base/random.h"
#include "base/text.h"
#include "test.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *replacement(char byte, TextStyle style) {
    if (byte == '\n' && style == STYLE_CRLF) return "\r\n";
    if (byte == '\n' && style == STYLE_CR) return "\r";
    if (byte == '\n' && style == STYLE_PADDED) return " \t\n\n  ";
    if (byte == ' ' && style == STYLE_TABS) return "\t";
    return NULL;
}

const char *text_restyle(Arena *arena, const char *text, TextStyle style) {
    if (style == STYLE_BOM) return arena_format(arena, "\xef\xbb\xbf%s", text);
    if (style == STYLE_UNENDED) return arena_format(arena, "%.*s", (int)strlen(text) - 1, text);
    char *styled = ARENA_ARRAY(arena, char, 8 * strlen(text) + 1);
    for (char *next = styled; *text; text++) {
        const char *bytes = replacement(*text, style);
        if (!bytes) *next++ = (char)(style == STYLE_UPPER ? toupper((unsigned char)*text) : *text);
        while (bytes && *bytes) *next++ = *bytes++;
    }
    return styled;
}

enum { MAX_MUTATIONS = 3, MAX_INSERTION = 40 };

static int32_t splice(char *text, int32_t size, int32_t at, int32_t removed, const char *bytes, int32_t added) {
    memmove(text + at + added, text + at + removed, (size_t)(size - at - removed));
    memcpy(text + at, bytes, (size_t)added);
    return size - removed + added;
}

static int32_t mutate_once(Random *random, char *text, int32_t size) {
    static const char *const TOKENS[] = {"-",  "0", "99999999999999999999", "2147483648", ".", ",", "\n",  " ",
                                         "\r", "#", "0.00000000000000001",  "[",          "]", "=", "%s%n"};
    char bytes[MAX_INSERTION] = {(char)random_next(random)};
    int32_t at = random_below(random, size + 1);
    int32_t run = int_min(random_below(random, MAX_INSERTION), size - at);
    const char *token = TOKENS[random_below(random, COUNT_OF(TOKENS))];
    switch (random_below(random, 9)) {
    case 0: return at;
    case 1: return splice(text, size, at, run, bytes, 0);
    case 2: return splice(text, size, at, int_min(run, 1), bytes, 0);
    case 3: return splice(text, size, at, int_min(run, 1), bytes, 1);
    case 4: memcpy(bytes, text + at, (size_t)run); return splice(text, size, random_below(random, size), 0, bytes, run);
    default: return splice(text, size, at, 0, token, (int32_t)strlen(token));
    }
}

/* For the caller to free. It has no spare byte, so a sanitizer sees any overrun. */
static char *mutate(Random *random, const char *text, size_t *size) {
    int32_t used = (int32_t)strlen(text);
    char *work = malloc((size_t)used + MAX_MUTATIONS * MAX_INSERTION + 1);
    assert_non_null(work);
    memcpy(work, text, (size_t)used + 1);
    for (int left = 1 + random_below(random, MAX_MUTATIONS); left; left--) used = mutate_once(random, work, used);
    *size = (size_t)used;
    char *exact = realloc(work, used ? *size : 1);
    assert_non_null(exact);
    return exact;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("expected \"%s\" in:\n%s", part, text);
}

void assert_error(const Diag *diag, const char *place, const char *cause) {
    char start[256];
    (void)snprintf(start, sizeof start, "%s: error: ", place);
    if (diag->count != 1 || strncmp(diag->text, start, strlen(start)) != 0 || !strstr(diag->text, cause))
        fail_msg("expected one error \"%s...%s...\", but got:\n%s", start, cause, diag->text);
}

/* Past ":N", where N counts from 1. */
static const char *skip_number(const char *text) {
    char *end;
    assert_int_equal(*text, ':');
    assert_true(strtol(text + 1, &end, 10) >= 1);
    return end;
}

void assert_errors_have_places(const Diag *diag, const char *file) {
    assert_true(diag->count > 0 && diag->text[0]);
    for (const char *next = diag->text; *next; next++) {
        assert_int_equal(strncmp(next, file, strlen(file)), 0);
        next = skip_number(skip_number(next + strlen(file)));
        assert_int_equal(strncmp(next, ": error: ", strlen(": error: ")), 0);
        const char *end = strchr(next, '\n');
        assert_true(span_expect_prose((Span){next, (int)(end - next), NOWHERE}, &(Diag){0}));
        next = end;
    }
}

void assert_errors(TextParser *parse, const Error *errors, int count) {
    for (const Error *error = errors; error < errors + count; error++) {
        Arena arena = {0};
        Diag diag = {0};
        if (parse(&arena, error->text, strlen(error->text), &diag)) fail_msg("accepted:\n%s", error->text);
        assert_error(&diag, error->place, error->cause);
        arena_free(&arena);
    }
}

void assert_damage_is_explained(TextParser *parse, const char *sample) {
    enum { ROUNDS = 10000 };
    Random random = random_seeded(1);
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        Diag diag = {0};
        size_t size;
        char *text = mutate(&random, sample, &size);
        bool parsed = parse(&arena, text, size, &diag);
        assert_int_equal(parsed, !diag.count);
        if (!parsed) assert_errors_have_places(&diag, "f");
        accepted += parsed;
        free(text);
        arena_free(&arena);
    }
    /* The damage must be light enough to get past the first line, and heavy enough to matter. */
    assert_in_range(accepted, ROUNDS / 100, ROUNDS / 2);
}
