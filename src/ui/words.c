#include "ui/words.h"

#include "ui/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Words words_translate(Ui *ui, const char *english) {
    if (!ui->language || !english[0]) return (Words){english};
    const char *translated = language_find(ui->language, english);
    return (Words){translated ? translated : english};
}

/* The scratch's last byte is always free, for the zero that ends whatever is being written. */
static void append(Ui *ui, const char *text, size_t size) {
    size_t room = UI_SCRATCH_SIZE - 1 - ui->scratch_used;
    if (size > room) size = utf8_start(text, room);
    memcpy(ui->scratch + ui->scratch_used, text, size);
    ui->scratch_used += size;
}

static Words finish(Ui *ui, size_t start) {
    ui->scratch[ui->scratch_used] = '\0';
    if (ui->scratch_used < UI_SCRATCH_SIZE - 1) ui->scratch_used++;
    return (Words){ui->scratch + start};
}

Words words_fill(Ui *ui, Words pattern, const Words *arguments) {
    int count = 0;
    while (arguments[count].utf8) count++;
    if (!count) return pattern;
    size_t start = ui->scratch_used;
    for (const char *next = pattern.utf8; *next;) {
        int number = language_placeholder(next);
        if (number && number <= count) {
            append(ui, arguments[number - 1].utf8, strlen(arguments[number - 1].utf8));
            next += strlen("{1}");
        } else {
            size_t plain = 1 + strcspn(next + 1, "{");
            append(ui, next, plain);
            next += plain;
        }
    }
    return finish(ui, start);
}

Words words_figures(Ui *ui, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    size_t start = ui->scratch_used;
    append(ui, text, strlen(text));
    return finish(ui, start);
}

Words words_number(Ui *ui, int64_t number) {
    return words_figures(ui, "%" PRId64, number);
}

Words words_duration(Ui *ui, int32_t seconds) {
    if (seconds < 3600) return words_figures(ui, "%d:%02d", seconds / 60, seconds % 60);
    return words_figures(ui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
