/* The kinds of flag that options.h offers, each with the reader of its value. */
#include "base/decimal.h"
#include "cli/options.h"
#include "map/level.h"

#include <stdio.h>

enum { DISTANCE_LIMIT = 100000 * FIXED_ONE };

static bool read_number(const Flag *flag, Span text, int32_t scale, int32_t *value, Diag *diag) {
    char what[NAME_SIZE];
    (void)snprintf(what, sizeof what, "--%s", flag->name);
    return decimal_read(text, (Quantity){what, scale, flag->low, flag->high}, value, diag);
}

static bool refuse_form(const Flag *flag, const char *text, Diag *diag) {
    return diag_error(diag, NOWHERE, "--%s must be %s, but is %s", flag->name, flag->value,
                      span_quote(span_of(text)).text);
}

/* Takes off `list` what comes before the first `mark`. False if that was the last item. */
static bool take_item(Span *list, char mark, Span *item) {
    *item = *list;
    return span_split(*list, mark, item, list);
}

static bool read_switch(const Flag *flag, const char *text, Diag *diag) {
    (void)text;
    (void)diag;
    *(bool *)flag->into = true;
    return true;
}

static bool read_text(const Flag *flag, const char *text, Diag *diag) {
    *(const char **)flag->into = text;
    return text[0] || diag_error(diag, NOWHERE, "--%s must not be empty", flag->name);
}

static bool read_count(const Flag *flag, const char *text, Diag *diag) {
    return read_number(flag, span_of(text), 1, flag->into, diag);
}

static bool read_seconds(const Flag *flag, const char *text, Diag *diag) {
    return read_number(flag, span_of(text), TICKS_PER_SECOND, flag->into, diag);
}

static bool read_choice(const Flag *flag, const char *text, Diag *diag) {
    Span choices = span_of(flag->value);
    bool more = true;
    for (int index = 0; more; index++) {
        Span choice;
        more = take_item(&choices, '|', &choice);
        if (!span_is(choice, text)) continue;
        *(int *)flag->into = index;
        return true;
    }
    return refuse_form(flag, text, diag);
}

static bool read_distances(const Flag *flag, const char *text, Diag *diag) {
    Span names = span_of(flag->value);
    Span numbers = span_of(text);
    bool more = true;
    for (Fixed *into = flag->into; more; into++) {
        Span name;
        Span number;
        more = take_item(&names, ',', &name);
        if (more != take_item(&numbers, ',', &number)) return refuse_form(flag, text, diag);
        if (!read_number(flag, number, FIXED_ONE, into, diag)) return false;
    }
    return true;
}

static bool read_size(const Flag *flag, const char *text, Diag *diag) {
    Size *size = flag->into;
    Span width;
    Span height;
    if (!span_split(span_of(text), 'x', &width, &height) && !span_split(span_of(text), 'X', &width, &height))
        return refuse_form(flag, text, diag);
    return read_number(flag, width, 1, &size->width, diag) && read_number(flag, height, 1, &size->height, diag);
}

Flag flag_switch(const char *name, const char *help, bool *into) {
    return (Flag){.name = name, .help = help, .read = read_switch, .into = into};
}

Flag flag_text(const char *name, const char *value, const char *help, const char **into) {
    return (Flag){.name = name, .value = value, .help = help, .read = read_text, .into = into};
}

Flag flag_count(const char *name, const char *value, const char *help, int32_t low, int32_t high, int32_t *into) {
    return (Flag){name, 0, value, help, .read = read_count, .into = into, .low = low, .high = high};
}

Flag flag_choice(const char *name, const char *choices, const char *help, int *into) {
    return (Flag){.name = name, .value = choices, .help = help, .read = read_choice, .into = into};
}

Flag flag_distances(const char *name, const char *value, const char *help, Fixed *into) {
    return (Flag){name, 0, value, help, .read = read_distances, .into = into, -DISTANCE_LIMIT, DISTANCE_LIMIT};
}

Flag flag_required(Flag flag) {
    flag.required = true;
    return flag;
}

Flag flag_needing(const char *other, Flag flag) {
    flag.needs = other;
    return flag;
}

Flag flag_json(bool *into) {
    return flag_switch("json", "print the result as one line of JSON", into);
}

Flag flag_seconds(const char *help, int32_t *ticks) {
    return (Flag){
        "seconds", 0, "S", help, .read = read_seconds, .into = ticks, .high = LEVEL_MAX_SECONDS * TICKS_PER_SECOND};
}

Flag flag_every(int32_t *ticks) {
    return flag_needing(
        "trace",
        flag_count("every", "TICKS", "ticks between the trace's samples (default: 30, a second)", 1, INT32_MAX, ticks));
}

Flag flag_size(const char *help, int32_t largest_side, Size *into) {
    return (Flag){"size", 0, "WxH", help, .read = read_size, .into = into, .low = 1, .high = largest_side};
}

Flag flag_output(const char *value, const char *help, const char **into) {
    Flag flag = flag_required(flag_text("output", value, help, into));
    flag.letter = 'o';
    return flag;
}
