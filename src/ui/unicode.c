#include "ui/unicode.h"

#include "ui/utf8.h"

#include <hb.h>

enum { ZERO_WIDTH_SPACE = 0x200b };

static bool is_chinese_or_japanese(hb_script_t script) {
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ||
           script == HB_SCRIPT_BOPOMOFO;
}

static Character classify_letter(uint32_t character) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    bool is_hangul_syllable = character >= 0xac00 && character <= 0xd7a3;
    if (is_chinese_or_japanese(script) || is_hangul_syllable) return (Character){CHARACTER_IDEOGRAPH, script};
    if (script == HB_SCRIPT_COMMON) return (Character){CHARACTER_LETTER, 0};
    bool right_to_left = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
    return (Character){right_to_left ? CHARACTER_RIGHT_TO_LEFT : CHARACTER_LETTER, script};
}

Character unicode_classify(uint32_t character) {
    if ((character | 0x20) - 'a' < 26) return (Character){CHARACTER_LETTER, HB_SCRIPT_LATIN};
    if (character < 0x80) return (Character){character - '0' < 10 ? CHARACTER_DIGIT : CHARACTER_NEUTRAL, 0};
    if (character == ZERO_WIDTH_SPACE) return (Character){CHARACTER_NEUTRAL, 0};
    switch (hb_unicode_general_category(hb_unicode_funcs_get_default(), character)) {
    case HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER:
    case HB_UNICODE_GENERAL_CATEGORY_MODIFIER_LETTER:
    case HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER:
    case HB_UNICODE_GENERAL_CATEGORY_TITLECASE_LETTER:
    case HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER: return classify_letter(character);
    case HB_UNICODE_GENERAL_CATEGORY_FORMAT:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK: return (Character){CHARACTER_MARK, 0};
    case HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER: return (Character){CHARACTER_DIGIT, 0};
    default: return (Character){CHARACTER_NEUTRAL, 0};
    }
}

bool unicode_is_right_to_left(const char *text) {
    while (*text && *text != '\n') {
        Character first = unicode_classify(utf8_next(&text));
        if (first.script) return first.kind == CHARACTER_RIGHT_TO_LEFT;
    }
    return false;
}

static bool is_among(uint32_t character, const char *list) {
    while (*list)
        if (utf8_next(&list) == character) return true;
    return false;
}

/* The script's own punctuation and the full-width forms count too. */
static bool needs_no_spaces(uint32_t character) {
    return (character >= 0x3000 && character <= 0x30ff) || (character >= 0xff00 && character <= 0xff9f) ||
           is_chinese_or_japanese((hb_script_t)unicode_classify(character).script);
}

bool unicode_may_break(uint32_t before, uint32_t after) {
    static const char NEVER_FIRST[] = ",.:;!?)]}%”’…‥、。，．・：；！？）］｝〕〉》」』】〗％ー〜～々ゝゞヽヾ"
                                      "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    static const char NEVER_LAST[] = "([{“‘（［｛〔〈《「『【〖￥＄";
    if (before == ZERO_WIDTH_SPACE) return true;
    return (needs_no_spaces(before) || needs_no_spaces(after)) && unicode_classify(after).kind != CHARACTER_MARK &&
           !is_among(after, NEVER_FIRST) && !is_among(before, NEVER_LAST);
}
