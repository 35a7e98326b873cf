#include "client/console.h"

#include "client/hud/symbols.h"
#include "ui/widgets.h"

#include <math.h>
#include <string.h>

#define LINE_SECONDS 5.0

enum { PADDING = 8, HEADING_HEIGHT = 20, MAX_SHOWN = 2 };

static const char *const HEADINGS[TOPIC_COUNT] = {
    [TOPIC_RULES] = TR_LATER("The last good rules stay"),
    [TOPIC_VISUALS] = TR_LATER("The last good models and effects stay"),
    [TOPIC_SOUNDS] = TR_LATER("The last good sounds stay"),
    [TOPIC_INTERFACE] = TR_LATER("A picture or a font cannot be shown"),
    [TOPIC_SCRIPTS] = TR_LATER("The last good scripts stay"),
    [TOPIC_SHADERS] = TR_LATER("The last good shaders stay"),
    [TOPIC_STOPPED_SCRIPTS] = TR_LATER("A script has stopped"),
    [TOPIC_FILES] = TR_LATER("A file could not be written"),
    [TOPIC_DESYNC] = TR_LATER("The match went out of step, and was put right"),
};

void console_set_errors(Console *console, Topic topic, const Diag *errors) {
    if (console->log && strcmp(errors->text, console->errors[topic].text) != 0) (void)fputs(errors->text, console->log);
    console->errors[topic] = *errors;
}

static void add_line(Console *console, const char *text, bool good, double seconds) {
    ConsoleLine *line = &console->lines[console->line_count++ % CONSOLE_LINES];
    *line = (ConsoleLine){.good = good, .seconds = seconds};
    (void)snprintf(line->text, sizeof line->text, "%s", text);
}

void console_tell(Console *console, const char *english, double seconds) {
    if (console->log) (void)fprintf(console->log, "%s\n", english);
    add_line(console, english, true, seconds);
}

/* The newest error goes first, since only a few show. */
static void add_stopped(Console *console, const char *text) {
    Diag *stopped = &console->errors[TOPIC_STOPPED_SCRIPTS];
    if (strstr(stopped->text, text)) return;
    Diag newest = {.count = 1};
    (void)snprintf(newest.text, sizeof newest.text, "%s\n", text);
    diag_append(&newest, stopped);
    *stopped = newest;
}

void console_hear(Console *console, const ScriptStatusReport *news, int32_t *heard, int32_t tick, double seconds) {
    int32_t lost = news->message_count - *heard - SCRIPT_MAX_MESSAGES;
    if (lost > 0 && console->log) (void)fprintf(console->log, "(%d lines are left out)\n", lost);
    for (*heard += int_max(lost, 0); *heard < news->message_count; ++*heard) {
        const ScriptMessage *note = &news->messages[*heard % SCRIPT_MAX_MESSAGES];
        if (console->log && !note->error) (void)fprintf(console->log, "[%.1f s] ", (double)tick / TICKS_PER_SECOND);
        if (console->log) (void)fprintf(console->log, "%s\n", note->text);
        if (note->error)
            add_stopped(console, note->text);
        else if (!console->is_packed || note->player == console->player)
            add_line(console, note->text, false, seconds);
    }
}

void console_keep_stopped(Console *console, TextFiles files) {
    Diag *stopped = &console->errors[TOPIC_STOPPED_SCRIPTS];
    Diag kept = {0};
    for (const char *line = stopped->text; *line; line += *line == '\n') {
        Diag one = {.count = 1};
        int size = (int)strcspn(line, "\n");
        (void)snprintf(one.text, sizeof one.text, "%.*s\n", size, line);
        bool keep = false;
        for (int32_t i = 0; i < files.count; i++)
            keep |= !strncmp(line, files.items[i].file, strlen(files.items[i].file));
        if (keep) diag_append(&kept, &one);
        line += size;
    }
    *stopped = kept;
}

bool console_has_errors(const Console *console) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (console->errors[topic].count) return true;
    return false;
}

static const char *without_folder(const char *text, const char *folder) {
    size_t size = folder ? strlen(folder) : 0;
    if (!size || strncmp(text, folder, size) != 0) return text;
    if (folder[size - 1] == '/') return text + size;
    return text[size] == '/' ? text + size + 1 : text;
}

static bool is_players_own(const Console *console, const char *error) {
    return without_folder(error, console->folders[COUNT_OF(console->folders) - 1]) != error ||
           (console->own_bot[0] && !strncmp(error, console->own_bot, strlen(console->own_bot)));
}

Diag console_errors_for_player(const Console *console, Ui *ui, const Diag *errors) {
    static const char MARK[] = "error: ";
    if (!console->is_packed) return *errors;
    Diag shown = {0};
    for (const char *text = errors->text; *text; text += *text == '\n') {
        char line[DIAG_TEXT_SIZE];
        int size = (int)strcspn(text, "\n");
        (void)snprintf(line, sizeof line, "%.*s", size, text);
        text += size;
        const char *message = line;
        for (const char *mark; !is_players_own(console, line) && (mark = strstr(message, MARK));)
            message = mark + strlen(MARK);
        if (!is_players_own(console, line) && strstr(line, ".lua"))
            message = words_translate(ui, HEADINGS[TOPIC_STOPPED_SCRIPTS]).utf8;
        Diag one = {.count = 1};
        (void)snprintf(one.text, sizeof one.text, "%.4000s\n", message);
        if (!strstr(shown.text, one.text)) diag_append(&shown, &one);
    }
    return shown;
}

/* The first line of `text`, without the folders that the screen leaves out. */
static Words error_words(const Console *console, Ui *ui, const char *text) {
    char line[DIAG_TEXT_SIZE];
    for (int i = 0; i < COUNT_OF(console->folders); i++) text = without_folder(text, console->folders[i]);
    (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    return words_fill(ui, words_verbatim("{1}"), (const Words[]){words_verbatim(line), {0}});
}

static void declare_heading(Console *console, Ui *ui, Rect row, Topic topic) {
    Rect close = rect_cut_right(&row, HEADING_HEIGHT, 0);
    UiInteraction touch = ui_claim(ui, ui_id(ui, "hide errors", (int)topic), close, UI_CLICKABLE);
    symbol_draw(ui, SYMBOL_CROSS, rect_inset(close, 3, 3), touch.hovered ? THEME_TEXT : THEME_MUTED);
    ui_label(ui, row, words_translate(ui, HEADINGS[topic]), (LabelStyle){TEXT_SMALL, THEME_BAD, .bold = true});
    if (touch.clicks) console->errors[topic] = (Diag){0};
}

static void declare_errors(Console *console, Ui *ui, Rect *room, Topic topic) {
    const Diag *errors = &console->errors[topic];
    LabelStyle style = {.size = TEXT_SMALL};
    Words shown[MAX_SHOWN + 1];
    int count = 0;
    for (const char *text = errors->text; *text && count < MAX_SHOWN; text += *text == '\n') {
        if (!console->is_packed || is_players_own(console, text)) shown[count++] = error_words(console, ui, text);
        text += strcspn(text, "\n");
    }
    if (errors->count > count && !console->is_packed) {
        Words more = TR(ui, "{1} more on the terminal", words_number(ui, errors->count - count));
        shown[count++] = more;
    }
    bool asks = topic == TOPIC_RULES && console->rules_consent == CONSENT_ASKED;
    float height = (float)(HEADING_HEIGHT + 2 * PADDING + asks * (THEME_ROW + 2));
    for (int i = 0; i < count; i++) height += ui_paragraph_height(ui, room->width - 2 * PADDING, shown[i], style) + 2;

    Rect panel = rect_cut_top(room, fminf(height, room->height), 4);
    ui_panel_at(ui, panel);
    ui_border(ui, panel, THEME_PANEL_CORNER, 1.5F, THEME_BAD);
    Rect rest = rect_inset(panel, PADDING, PADDING - 2);
    Rect outer = ui_clip(ui, rest);
    declare_heading(console, ui, rect_cut_top(&rest, HEADING_HEIGHT, 2), topic);
    if (asks && ui_button(ui, rect_cut_bottom(&rest, THEME_ROW, 0), TR(ui, "Remove from the match"), LOOK_DANGER))
        console->rules_consent = CONSENT_GIVEN;
    for (int i = 0; i < count; i++) {
        if (i == MAX_SHOWN) style.colour = THEME_MUTED;
        rest.y += ui_paragraph(ui, rest, shown[i], style) + 2;
    }
    ui_unclip(ui, outer);
}

/* The console takes no clicks, since it comes and goes by itself. */
static void draw_line(Ui *ui, Rect *room, const ConsoleLine *line) {
    float strength = (float)fmin(line->seconds + LINE_SECONDS - ui->seconds, 1);
    if (strength <= 0) return;
    LabelStyle style = {TEXT_SMALL, .colour = colour_faded(line->good ? THEME_GOOD : THEME_TEXT, strength)};
    Words words = line->good ? words_translate(ui, line->text) : words_verbatim(line->text);
    float width = fminf(ui_label_width(ui, words, style) + 1, room->width - 2 * PADDING);
    float height = ui_paragraph_height(ui, width, words, style) + 4;
    if (height > room->height) return;
    Rect box = rect_anchor(rect_cut_top(room, height, 2), ANCHOR_RIGHT, width + 2 * PADDING, height);
    ui_box(ui, box, THEME_CORNER, colour_faded(THEME_PANEL, 0.9F * strength));
    ui_paragraph(ui, rect_inset(box, PADDING, 2), words, style);
}

void console_declare(Console *console, Ui *ui, Rect room) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (console->errors[topic].count && room.height > 2 * HEADING_HEIGHT) declare_errors(console, ui, &room, topic);
    for (int32_t number = int_max(console->line_count - CONSOLE_LINES, 0); number < console->line_count; number++)
        draw_line(ui, &room, &console->lines[number % CONSOLE_LINES]);
}

void console_declare_in_corner(Console *console, Ui *ui) {
    Rect room = rect_inset(ui->screen, THEME_GAP, THEME_GAP);
    console_declare(console, ui, rect_anchor(room, ANCHOR_TOP_RIGHT, CONSOLE_WIDTH, room.height / 2));
}
