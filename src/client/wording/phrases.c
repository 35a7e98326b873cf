/* The small pieces of the wording: sentences, lists, numbers and the names of states. */
#include "client/wording/wording.h"

#include "ui/utf8.h"

#include <math.h>

/* For the alphabets of the font whose capitals lie a fixed way from their small letters. */
static uint32_t capital_of(uint32_t letter) {
    static const uint32_t SMALL[][2] = {{'a', 'z'}, {0xe0, 0xf6}, {0xf8, 0xfe}, {0x3b1, 0x3c9}, {0x430, 0x44f}};
    for (int i = 0; i < COUNT_OF(SMALL); i++)
        if (letter >= SMALL[i][0] && letter <= SMALL[i][1]) return letter - ('a' - 'A');
    return letter;
}

Words wording_capitalised(Ui *ui, Words phrase) {
    if (!phrase.utf8[0]) return phrase;
    const char *rest = phrase.utf8;
    uint32_t letter = utf8_next(&rest);
    uint32_t capital = capital_of(letter);
    if (capital == letter) return phrase;
    char first[3] = {(char)capital};
    if (capital >= 0x80) {
        first[0] = (char)(0xc0 | capital >> 6);
        first[1] = (char)(0x80 | (capital & 0x3f));
    }
    return words_fill(ui, words_verbatim("{1}{2}"), (const Words[]){{first}, {rest}, {0}});
}

Words wording_sentence(Ui *ui, Words phrase) {
    /* TRANSLATORS: ends a sentence of a tooltip. */
    return TR(ui, "{1}.", wording_capitalised(ui, phrase));
}

void sentences_add(Sentences *sentences, Ui *ui, Words phrase) {
    if (phrase.utf8 && sentences->count < MAX_SENTENCES)
        sentences->items[sentences->count++] = wording_sentence(ui, phrase);
}

Words sentences_join(Ui *ui, Words heading, const Sentences *sentences) {
    for (int i = 0; i < sentences->count; i++)
        heading = words_fill(ui, words_verbatim("{1}\n{2}"), (const Words[]){heading, sentences->items[i], {0}});
    return heading;
}

Words wording_append(Ui *ui, Words list, Words item) {
    if (!item.utf8) return list;
    return list.utf8 ? TR(ui, "{1}, {2}", list, item) : item;
}

Words wording_fixed(Ui *ui, Fixed number) {
    return words_figures(ui, "%.9g", round(100.0 * number / FIXED_ONE) / 100);
}

Words wording_seconds(Ui *ui, int32_t ticks) {
    return TR(ui, "{1} s", words_figures(ui, "%.9g", round(100.0 * ticks / TICKS_PER_SECOND) / 100));
}

Words wording_title(const Wording *wording, Label label) {
    return words_translate(wording->ui, label.title);
}

/* In the order of the flags' bits. */
static const Label FLAGS[UNIT_FLAG_COUNT] = {
    {TR_LATER("stunned"), TR_LATER("It can do nothing at all.")},
    {TR_LATER("rooted"), TR_LATER("It cannot move.")},
    {TR_LATER("disarmed"), TR_LATER("It cannot attack.")},
    {TR_LATER("silenced"), TR_LATER("It cannot use abilities.")},
    {TR_LATER("cloaked"), TR_LATER("Enemies see it only where they detect.")},
    {TR_LATER("detecting"), TR_LATER("It shows up cloaked enemies within its sight.")},
    {TR_LATER("invulnerable"), TR_LATER("It takes no damage.")},
};

Words wording_flag(Ui *ui, uint32_t flag) {
    return words_translate(ui, FLAGS[__builtin_ctz(flag)].title);
}

Words wording_flag_meaning(Ui *ui, uint32_t flag) {
    return words_translate(ui, FLAGS[__builtin_ctz(flag)].about);
}
