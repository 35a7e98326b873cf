/* A pattern has no alternatives, so matching walks it from left to right, and on a miss goes back to the last repeat
 * that can take another number of bytes. */
#include "script/sandbox/pattern.h"

#include "script/sandbox/budget.h"

#include <ctype.h>

enum { MISS = -1, MAX_REPEATS = 200, WORK_FOR_A_STEP = 8 };

/* What matches one byte: the pattern's bytes from `start` up to `end`. */
typedef struct PatternItem {
    int32_t start, end;
} PatternItem;

typedef struct Repeat {
    PatternItem item;
    bool lazy;
    int32_t least, at; /* in the text: where it would end with the fewest bytes, and where it ends now */
    int32_t capture_count;
    uint32_t open_captures;
} Repeat;

typedef struct Attempt {
    Matcher *matcher;
    int32_t at, next; /* in the text, and in the pattern */
    uint32_t open_captures;
    int32_t repeat_count;
    Repeat repeats[MAX_REPEATS];
} Attempt;

void pattern_charge(Matcher *matcher, int32_t work) {
    matcher->unpaid_work += work;
    if (matcher->unpaid_work < WORK_FOR_A_STEP) return;
    budget_charge(matcher->lua, matcher->unpaid_work / WORK_FOR_A_STEP);
    matcher->unpaid_work %= WORK_FOR_A_STEP;
}

/* The pattern's byte at that place, or -1 past its end. */
static int pattern_byte(const Matcher *matcher, int32_t index) {
    return index < matcher->pattern_size ? (uint8_t)matcher->pattern[index] : -1;
}

/* The text's byte at that place, or 0 outside the text, as a frontier needs. */
static int text_byte(const Matcher *matcher, int32_t index) {
    return index >= 0 && index < matcher->text_size ? (uint8_t)matcher->text[index] : 0;
}

static int is_zero(int byte) {
    return !byte;
}

/* Classes hold only ASCII, whatever the locale. */
static bool escape_has(int letter, int byte) {
    static int (*const CLASSES[128])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl, ['d'] = isdigit, ['g'] = isgraph,  ['l'] = islower, ['p'] = ispunct,
        ['s'] = isspace, ['u'] = isupper, ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero};
    bool inverted = letter >= 'A' && letter <= 'Z';
    int (*has)(int) = letter < COUNT_OF(CLASSES) ? CLASSES[inverted ? letter - 'A' + 'a' : letter] : NULL;
    return has ? (byte < 128 && has(byte)) != inverted : letter == byte;
}

static bool set_has(const Matcher *matcher, PatternItem set, int byte) {
    bool inverted = pattern_byte(matcher, set.start + 1) == '^';
    int32_t close = set.end - 1;
    for (int32_t at = set.start + 1 + inverted; at < close;) {
        int low = pattern_byte(matcher, at);
        int32_t size = low == '%' ? 2 : at + 2 < close && pattern_byte(matcher, at + 1) == '-' ? 3 : 1;
        int high = pattern_byte(matcher, at + size - 1);
        if (low == '%' ? escape_has(high, byte) : byte >= low && byte <= high) return !inverted;
        at += size;
    }
    return inverted;
}

static PatternItem read_item(Matcher *matcher, int32_t start) {
    int first = pattern_byte(matcher, start);
    if (first == '%' && start + 1 == matcher->pattern_size)
        script_fail(matcher->lua, "malformed pattern (ends with '%%')");
    if (first != '[') return (PatternItem){start, start + 1 + (first == '%')};
    int32_t members = start + 1 + (pattern_byte(matcher, start + 1) == '^');
    for (int32_t at = members; at < matcher->pattern_size; at += 1 + (pattern_byte(matcher, at) == '%')) {
        if (at == members || pattern_byte(matcher, at) != ']') continue;
        pattern_charge(matcher, at - start);
        return (PatternItem){start, at + 1};
    }
    script_fail(matcher->lua, "malformed pattern (missing ']')");
}

static bool item_matches(Matcher *matcher, PatternItem item, int32_t at) {
    pattern_charge(matcher, item.end - item.start);
    if (at >= matcher->text_size) return false;
    int byte = text_byte(matcher, at);
    int first = pattern_byte(matcher, item.start);
    if (first == '[') return set_has(matcher, item, byte);
    return first == '%' ? escape_has(pattern_byte(matcher, item.start + 1), byte) : first == '.' || first == byte;
}

/* Each of the take_ functions matches the next piece of the pattern, and moves past it. False for a miss. */
static bool take_item(Attempt *attempt) {
    Matcher *matcher = attempt->matcher;
    PatternItem item = read_item(matcher, attempt->next);
    int mark = pattern_byte(matcher, item.end);
    bool repeats = mark == '*' || mark == '+' || mark == '-' || mark == '?';
    attempt->next = item.end + repeats;
    if (!item_matches(matcher, item, attempt->at)) return repeats && mark != '+';
    int32_t least = attempt->at + (mark == '+');
    attempt->at += mark != '-';
    if (!repeats) return true;
    if (mark == '*' || mark == '+')
        while (item_matches(matcher, item, attempt->at)) attempt->at++;
    if (attempt->repeat_count == MAX_REPEATS) script_fail(matcher->lua, "pattern too complex");
    attempt->repeats[attempt->repeat_count++] =
        (Repeat){item, mark == '-', least, attempt->at, matcher->capture_count, attempt->open_captures};
    return true;
}

static bool take_opening(Attempt *attempt) {
    Matcher *matcher = attempt->matcher;
    bool is_position = pattern_byte(matcher, attempt->next + 1) == ')';
    if (matcher->capture_count == PATTERN_MAX_CAPTURES) script_fail(matcher->lua, "too many captures");
    if (!is_position) attempt->open_captures |= 1U << matcher->capture_count;
    matcher->captures[matcher->capture_count++] = (Capture){attempt->at, is_position ? CAPTURE_POSITION : CAPTURE_OPEN};
    attempt->next += 1 + is_position;
    return true;
}

static bool take_closing(Attempt *attempt) {
    if (!attempt->open_captures) script_fail(attempt->matcher->lua, "invalid pattern capture");
    int innermost = PATTERN_MAX_CAPTURES - 1 - __builtin_clz(attempt->open_captures);
    Capture *capture = &attempt->matcher->captures[innermost];
    capture->size = attempt->at - capture->start;
    attempt->open_captures &= ~(1U << innermost);
    attempt->next++;
    return true;
}

static bool take_balanced(Attempt *attempt) {
    Matcher *matcher = attempt->matcher;
    int open = pattern_byte(matcher, attempt->next + 2);
    int close = pattern_byte(matcher, attempt->next + 3);
    if (close < 0) script_fail(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    attempt->next += 4;
    if (text_byte(matcher, attempt->at++) != open) return false;
    for (int32_t depth = 1; attempt->at < matcher->text_size;) {
        pattern_charge(matcher, 1);
        int byte = text_byte(matcher, attempt->at++);
        depth += byte == close ? -1 : byte == open;
        if (!depth) return true;
    }
    return false;
}

static bool take_frontier(Attempt *attempt) {
    Matcher *matcher = attempt->matcher;
    if (pattern_byte(matcher, attempt->next + 2) != '[')
        script_fail(matcher->lua, "missing '[' after '%%f' in pattern");
    PatternItem set = read_item(matcher, attempt->next + 2);
    attempt->next = set.end;
    return !set_has(matcher, set, text_byte(matcher, attempt->at - 1)) &&
           set_has(matcher, set, text_byte(matcher, attempt->at));
}

static bool take_back_reference(Attempt *attempt, int index) {
    Matcher *matcher = attempt->matcher;
    if (index < 0 || index >= matcher->capture_count || attempt->open_captures >> index & 1)
        script_fail(matcher->lua, "invalid capture index %%%d in pattern", index + 1);
    Capture capture = matcher->captures[index];
    if (capture.size < 0 || capture.size > matcher->text_size - attempt->at) return false;
    pattern_charge(matcher, capture.size / WORK_FOR_A_STEP);
    attempt->next += 2;
    attempt->at += capture.size;
    return !memcmp(matcher->text + capture.start, matcher->text + attempt->at - capture.size, (size_t)capture.size);
}

static bool take_piece(Attempt *attempt) {
    Matcher *matcher = attempt->matcher;
    int first = pattern_byte(matcher, attempt->next);
    int second = pattern_byte(matcher, attempt->next + 1);
    pattern_charge(matcher, 2);
    if (first == '(') return take_opening(attempt);
    if (first == ')') return take_closing(attempt);
    if (first == '$' && second < 0) {
        attempt->next++;
        return attempt->at == matcher->text_size;
    }
    if (first == '%' && second == 'b') return take_balanced(attempt);
    if (first == '%' && second == 'f') return take_frontier(attempt);
    if (first == '%' && second >= '0' && second <= '9') return take_back_reference(attempt, second - '1');
    return take_item(attempt);
}

/* False when no repeat has another length to try. */
static bool backtrack(Attempt *attempt) {
    for (; attempt->repeat_count; attempt->repeat_count--) {
        Repeat *repeat = &attempt->repeats[attempt->repeat_count - 1];
        if (repeat->lazy ? !item_matches(attempt->matcher, repeat->item, repeat->at) : repeat->at == repeat->least)
            continue;
        attempt->at = repeat->at += repeat->lazy ? 1 : -1;
        attempt->next = repeat->item.end + 1;
        attempt->matcher->capture_count = repeat->capture_count;
        attempt->open_captures = repeat->open_captures;
        return true;
    }
    return false;
}

int32_t pattern_match_at(Matcher *matcher, int32_t start) {
    /* An initialiser would clear all the repeats, at each start in the text. */
    Attempt attempt;
    attempt.matcher = matcher;
    attempt.at = start;
    attempt.next = attempt.repeat_count = matcher->capture_count = 0;
    attempt.open_captures = 0;
    while (attempt.next < matcher->pattern_size)
        if (!take_piece(&attempt) && !backtrack(&attempt)) return MISS;
    return attempt.at;
}
