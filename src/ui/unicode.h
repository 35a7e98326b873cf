/* What Unicode says about characters, as far as laying out text needs it: their kinds, their direction, and where a
 * line may break. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum CharacterKind {
    CHARACTER_NEUTRAL, /* a space, punctuation or a symbol, which takes its direction from its neighbours */
    CHARACTER_DIGIT,
    CHARACTER_LETTER,
    CHARACTER_RIGHT_TO_LEFT, /* a letter of Arabic, Hebrew or the like */
    CHARACTER_IDEOGRAPH,     /* or a syllable of Japanese or Korean: it looks the same whatever stands beside it */
    CHARACTER_MARK,          /* belongs to the character before it: an accent, a vowel sign or a joiner */
} CharacterKind;

typedef struct Character {
    CharacterKind kind;
    uint32_t script; /* of a letter; 0 for one that several scripts share */
} Character;

Character unicode_classify(uint32_t character);
/* Whether the first letter before a newline is written from right to left. */
bool unicode_is_right_to_left(const char *text);
/* Whether a line may end between two characters that are not spaces. That is so in Chinese and Japanese, but never
 * before closing punctuation or a small kana, nor after an opening bracket. */
bool unicode_may_break(uint32_t before, uint32_t after);
