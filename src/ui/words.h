/* Translated and formatted text for the screen, as Words. English is the key to its translations, and a test collects
 * it from the source. What these return lasts until the next ui_begin. */
#pragma once

#include "ui/ui.h"

/* TR(ui, "Resume"), or TR(ui, "Needs {1} more {2}", words_number(ui, 50), title). The arguments are Words. */
#define TR(ui, ...) TR_WITH_END(ui, __VA_ARGS__, (Words){0})
#define TR_WITH_END(ui, english, ...) words_fill((ui), words_translate((ui), "" english), (const Words[]){__VA_ARGS__})
/* Marks English in a table, for words_translate to look up when it is shown. */
#define TR_LATER(english) "" english

/* For TR_LATER's text, refusal_text, and the titles and abouts of rules and levels. */
Words words_translate(Ui *ui, const char *english);
/* Replaces {1} to {9} by `arguments`, which end with a zeroed one. */
Words words_fill(Ui *ui, Words pattern, const Words *arguments);

/* For what no language changes: a player's name, a key's label, a path. It is not copied. */
static inline Words words_verbatim(const char *utf8) {
    return (Words){utf8};
}

/* As printf would print it. For figures and signs only, as "%d/%d". */
PRINTF_LIKE(2, 3) Words words_figures(Ui *ui, const char *format, ...);
Words words_number(Ui *ui, int64_t number);
/* As 4:05 or 1:04:05. */
Words words_duration(Ui *ui, int32_t seconds);
