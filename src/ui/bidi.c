#include "ui/bidi.h"

#include "ui/text_layout.h"

#include <string.h>

/* The first two are also the parity of a level. */
typedef enum BidiClass { BIDI_LEFT, BIDI_RIGHT, BIDI_NUMBER, BIDI_NEUTRAL } BidiClass;

static bool is_one_of(TextPiece piece, const char *signs) {
    return piece.size == 1 && strchr(signs, piece.text[0]);
}

static bool is_digit_at(const TextPiece *pieces, int count, int index) {
    return index >= 0 && index < count && pieces[index].kind == CHARACTER_DIGIT;
}

/* Rules W4 and W5: a separator between digits and a unit beside them belong to the number. */
static bool is_in_number(const TextPiece *pieces, int count, int index) {
    bool before = is_digit_at(pieces, count, index - 1);
    bool after = is_digit_at(pieces, count, index + 1);
    return is_digit_at(pieces, count, index) || (before && after && is_one_of(pieces[index], "+-,.:/")) ||
           ((before || after) && is_one_of(pieces[index], "%$#"));
}

static void classify(const TextPiece *pieces, int count, BidiClass base, BidiClass *classes) {
    BidiClass last_letter = base;
    for (int i = 0; i < count; i++) {
        CharacterKind kind = pieces[i].kind;
        if (kind == CHARACTER_LETTER || kind == CHARACTER_IDEOGRAPH || kind == CHARACTER_RIGHT_TO_LEFT)
            classes[i] = last_letter = kind == CHARACTER_RIGHT_TO_LEFT ? BIDI_RIGHT : BIDI_LEFT;
        else if (is_in_number(pieces, count, i))
            classes[i] = last_letter == BIDI_LEFT ? BIDI_LEFT : BIDI_NUMBER; /* rule W7 */
        else
            classes[i] = BIDI_NEUTRAL;
    }
}

/* To the neutrals beside it, a number counts as right to left. */
static BidiClass side_of(BidiClass class) {
    return class == BIDI_NUMBER ? BIDI_RIGHT : class;
}

/* Rule N0: both brackets of a pair face the same way. */
static void resolve_pair(BidiClass *classes, int open, int close, BidiClass base) {
    BidiClass inside = BIDI_NEUTRAL;
    for (int i = open + 1; i < close && inside != base; i++)
        if (classes[i] != BIDI_NEUTRAL) inside = side_of(classes[i]);
    int before = open - 1;
    while (before >= 0 && classes[before] == BIDI_NEUTRAL) before--;
    if (inside != BIDI_NEUTRAL)
        classes[open] = classes[close] = before >= 0 && side_of(classes[before]) == inside ? inside : base;
}

static void resolve_brackets(const TextPiece *pieces, int count, BidiClass base, BidiClass *classes) {
    for (int open = 0; open < count; open++) {
        if (!is_one_of(pieces[open], "([{")) continue;
        for (int close = open + 1, depth = 1; close < count && depth; close++) {
            depth += is_one_of(pieces[close], "([{") - is_one_of(pieces[close], ")]}");
            if (!depth) resolve_pair(classes, open, close, base);
        }
    }
}

/* Rules N1 and N2: neutrals go with both neighbours if those agree, and otherwise with the paragraph. */
static void resolve_neutrals(int count, BidiClass base, BidiClass *classes) {
    for (int first = 0, end; first < count; first = end + 1) {
        for (end = first; end < count && classes[end] == BIDI_NEUTRAL;) end++;
        BidiClass before = first ? side_of(classes[first - 1]) : base;
        BidiClass after = end < count ? side_of(classes[end]) : base;
        for (int i = first; i < end; i++) classes[i] = before == after ? before : base;
    }
}

static void reverse_runs(TextPiece *pieces, int count, int least_level) {
    for (int first = 0, end; first < count; first = end + 1) {
        for (end = first; end < count && pieces[end].level >= least_level;) end++;
        for (int low = first, high = end - 1; low < high; low++, high--) {
            TextPiece kept = pieces[low];
            pieces[low] = pieces[high];
            pieces[high] = kept;
        }
    }
}

void bidi_reorder(TextPiece *pieces, int count, bool right_to_left) {
    BidiClass base = right_to_left ? BIDI_RIGHT : BIDI_LEFT;
    BidiClass classes[TEXT_LINE_MAX_PIECES];
    classify(pieces, count, base, classes);
    resolve_brackets(pieces, count, base, classes);
    resolve_neutrals(count, base, classes);
    for (int i = 0; i < count; i++)
        pieces[i].level = classes[i] == BIDI_RIGHT ? 1 : classes[i] == BIDI_NUMBER || right_to_left ? 2 : 0;
    reverse_runs(pieces, count, 2);
    reverse_runs(pieces, count, 1);
}
