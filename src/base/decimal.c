#include "base/decimal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Digits past the twelfth place cannot matter: half a step of FIXED_ONE has only eleven. */
static const int64_t FRACTION_ONE = 1000000000000;

typedef struct Decimal {
    bool negative;
    int64_t whole; /* stops growing once it is past any int32_t */
    int64_t fraction;
} Decimal;

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool parse(Span word, Decimal *decimal) {
    const char *at = word.bytes;
    const char *end = at + word.size;
    int digits = 0;
    *decimal = (Decimal){0};
    if (at < end && (*at == '-' || *at == '+')) decimal->negative = *at++ == '-';
    for (; at < end && is_digit(*at); at++, digits++)
        if (decimal->whole <= UINT32_MAX) decimal->whole = decimal->whole * 10 + (*at - '0');
    if (at < end && *at == '.') at++;
    for (int64_t place = FRACTION_ONE / 10; at < end && is_digit(*at); at++, digits++, place /= 10)
        decimal->fraction += (*at - '0') * place;
    return digits && at == end;
}

static int64_t scaled(Decimal decimal, int32_t scale) {
    int64_t size = decimal.whole * scale + (decimal.fraction * scale + FRACTION_ONE / 2) / FRACTION_ONE;
    return decimal.negative ? -size : size;
}

static bool has_inner_comma(Span word) {
    const char *comma = memchr(word.bytes, ',', (size_t)word.size);
    return comma && comma + 1 < word.bytes + word.size && is_digit(comma[1]);
}

bool decimal_read(Span word, Quantity quantity, int32_t *value, Diag *diag) {
    Decimal decimal;
    if (!word.size) return diag_error(diag, word.where, "%s is missing", quantity.what);
    if (!parse(word, &decimal))
        return diag_error(diag, word.where, "%s must be a plain number, but is %s%s", quantity.what,
                          span_quote(word).text,
                          has_inner_comma(word) ? "; write no comma, and a point before decimals, as in 1200.5" : "");
    if (quantity.scale == 1 && decimal.fraction)
        return diag_error(diag, word.where, "%s must be a whole number, but is %s", quantity.what,
                          span_quote(word).text);
    int64_t exact = scaled(decimal, quantity.scale);
    if (exact < quantity.low || exact > quantity.high)
        return diag_error(diag, word.where, "%s must be from %s to %s, but is %s", quantity.what,
                          decimal_format(quantity.low, quantity.scale).text,
                          decimal_format(quantity.high, quantity.scale).text, span_quote(word).text);
    *value = (int32_t)exact;
    return true;
}

Phrase decimal_format(int32_t value, int32_t scale) {
    int64_t size = value < 0 ? -(int64_t)value : value;
    int64_t rest = size % scale;
    int places = 0;
    int64_t digits = 0;
    for (int64_t power = 1; scaled((Decimal){.fraction = digits * (FRACTION_ONE / power)}, scale) != rest; places++) {
        power *= 10;
        digits = (2 * rest * power + scale) / (2 * (int64_t)scale);
    }
    Phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "%s%" PRId64 "%s%.*" PRId64, value < 0 ? "-" : "", size / scale,
                   places ? "." : "", places, digits);
    return phrase;
}
